#include "doctor/loader.h"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace ts::doctor {
namespace {

using Trouble = LoadProblem::Kind;

class Walk {
public:
    Walk(const SearchOrder& order, const Task& task) : m_order(order), m_task(task) {}

    void start(const QString& root) {
        const QString name = QFileInfo(root).fileName();
        m_rootFolder = QFileInfo(root).path();
        if (!m_loaded.contains(keyOf(name)))
            load(name, {root}, {}, m_order.program);
    }
    QList<LoadProblem> problems;

private:
    struct Loaded {
        QString path;
        Binary binary;
    };

    bool onWindows() const { return m_order.os == Os::Windows; }
    QString keyOf(const QString& name) const { return onWindows() ? name.toLower() : name; }

    QStringList copiesOf(const QString& name, const Binary& user, const QStringList& rpath) {
        // torch tries every DLL without PATH first. On Linux a RUNPATH cancels every RPATH.
        const QStringList folders =
            onWindows() ? QStringList{m_rootFolder} + m_order.program + m_order.system + m_order.variable
                        : (user.runpath.isEmpty() ? rpath : QStringList()) + m_order.variable + user.runpath +
                              m_order.system + m_order.preloaded;
        QStringList copies;
        for (const QString& folder : folders) {
            if (const QFileInfo file(folder + '/' + name); file.isFile())
                copies << QDir::cleanPath(file.filePath());
        }
        return copies;
    }

    bool isSystems(const QString& path) const {
        return m_order.system.contains(QFileInfo(path).path(), Qt::CaseInsensitive);
    }

    /// The loader passes over a copy for another processor, and stops at a damaged one.
    void load(const QString& name, const QStringList& copies, const QString& neededBy, const QStringList& rpath) {
        m_task.throwIfCancelled();
        Loaded& loaded = m_loaded[keyOf(name)];
        LoadProblem problem{Trouble::Missing, name, {}, neededBy};
        for (const QString& path : copies) {
            Binary binary = readBinary(path);
            if (binary.state == Binary::State::Fits) {
                loaded = {path, std::move(binary)};
                if (!isSystems(path))
                    follow(loaded, loaded.binary.rpath + rpath);
                return;
            }
            const bool damaged = binary.state == Binary::State::Damaged;
            if (damaged || problem.path.isEmpty())
                problem = {damaged ? Trouble::Damaged : Trouble::OtherMachine, name, path, neededBy};
            if (damaged)
                break;
        }
        problems << problem;
    }

    void follow(const Loaded& user, const QStringList& rpath) {
        // These are names for parts of Windows, and no files.
        static const QRegularExpression apiSet("^(api|ext)-ms-", QRegularExpression::CaseInsensitiveOption);
        for (const Binary::Need& need : user.binary.needs) {
            if (need.library.contains(apiSet))
                continue;
            if (!m_loaded.contains(keyOf(need.library)))
                load(need.library, copiesOf(need.library, user.binary, rpath), user.path, rpath);
            const Loaded& found = m_loaded[keyOf(need.library)];
            const auto lacking = std::ranges::find_if(
                need.names, [&](const QByteArray& name) { return !found.binary.offers.contains(name); });
            // An ELF library without versions satisfies them all.
            const bool judged = !found.path.isEmpty() && (onWindows() || !found.binary.offers.isEmpty());
            if (judged && lacking != need.names.end() &&
                std::ranges::find(problems, found.path, &LoadProblem::path) == problems.end())
                problems << LoadProblem{Trouble::TooOld, need.library, found.path, user.path, *lacking};
        }
    }

    const SearchOrder& m_order;
    const Task& m_task;
    QString m_rootFolder;
    std::map<QString, Loaded> m_loaded; ///< a name is looked for once, as the loader does; entries stay in place
};

} // namespace

QList<LoadProblem> walkImports(const QStringList& roots, const SearchOrder& order, const Task& task) {
    Walk walk(order, task);
    for (const QString& root : roots)
        walk.start(root);
    return walk.problems;
}

} // namespace ts::doctor
