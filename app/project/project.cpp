#include "project/project.h"

#include "model/environment.h"
#include "model/json.h"
#include "model/specifier.h"
#include "platform/platform.h"
#include "support/files.h"
#include "support/mask.h"

#include <QDir>

namespace ts {
namespace {

constexpr qsizetype mostProjectLines = 20'000;

/// As pip spells it. conda's "=1.2.3" allows 1.2.3.4 too, which is how opencv-python is numbered.
QString pipSpecifier(const Requirement& line) {
    static const QRegularExpression condaPin(R"(^=?(\d+(?:\.\d+)*)(?:\.?\*)?$)");
    static const QRegularExpression noLimit(R"(^[=*]*$)");
    static const QRegularExpression local(R"(\+[^,]*)");
    static const QRegularExpression odd(R"((^|,)(=?[\dv]|[<>~]=?[^,]*\*))");
    const QString text = line.specifier.section('|', -1);
    if (const auto match = condaPin.match(text); line.isConda && match.hasMatch())
        return "==" + match.captured(1) + ".*";
    try {
        if (text.contains(noLimit))
            return {};
        const VersionSpec spec(QString(text).remove(local));
        return text.contains(odd) ? spec.pipText() : text;
    } catch (const Error& error) {
        if (!line.isConda) // conda has versions such as "2022b"
            refuseRequirements(Text::tr("%1: %2").arg(line.place, error.message));
        return {};
    }
}

/// A project needs its series of Python; the exact patch release is seldom to be had.
VersionSpec pythonSeries(QString specifier) {
    static const QRegularExpression patch(R"((^|\|)=*(?:(\d+\.\d+)(?:\.\d[\w.*]*)?|\*)(?=\||$))");
    return VersionSpec(specifier.remove(' ').replace(patch, "\\1\\2"));
}

/// "clip" for "git+https://github.com/openai/CLIP.git@main".
QString nameInAddress(const QString& address) {
    static const QRegularExpression ending(R"((\.git)?(@[^#]*)?/*(#.*)?$|(-\d.*)?\.(zip|tar\.gz)$|/archive/.*)");
    return normalizedPackage(address.section("://", -1).section('/', 1).remove(ending).section('/', -1));
}

class ProjectReader {
public:
    ProjectReader(const ProjectRequest& request, const Catalog& catalog) : m_request(request), m_catalog(catalog) {}

    Project project;

    void readPath(Os os) {
        const QFileInfo path(m_request.path);
        if (!path.exists())
            refuseRequirements(Text::tr("There is no folder or file %1.").arg(nativePath(m_request.path)),
                               Text::tr("Name the project's folder, or one of its dependency files."));
        m_folder = path.isDir() ? path.filePath() : path.path();
        QStringList files = dependencyFiles(m_folder, os);
        if (path.isDir() && files.isEmpty())
            refuseRequirements(
                Text::tr("%1 has no requirements.txt, environment.yml, pyproject.toml, setup.cfg, "
                         "setup.py or pylock.toml.")
                    .arg(nativePath(m_folder)),
                Text::tr("Name the file itself, or choose the packages with a preset or --with.")
                    .forConsole(Text::tr("Choose the file itself, or type the packages under “More packages”.")));
        const QString file = path.isDir() ? files.first() : path.filePath();
        const Declaration declaration = readDeclaration(file);
        files.removeIf([&](const QString& other) {
            return other == file || declaration.included.contains(QFileInfo(other).canonicalFilePath());
        });
        project.plan.file = file;
        project.plan.otherFiles = files;
        if (declaration.isPackage)
            addFolder({.place = nativePath(file), .isEditable = true}, m_folder, true);
        else
            add(declaration, extrasOfProject(declaration));
        if (project.python.isEmpty())
            limitPython(Version::leading(decodeText(readFile(m_folder + "/.python-version"))).series().str(), m_folder);
    }

    void readFlags() {
        for (const QString& extra : m_request.extras) {
            if (!project.plan.extras.contains(normalizedPackage(extra)))
                refuseRequirements(
                    Text::tr("The project has no optional group “%1”.").arg(extra),
                    project.plan.extras.isEmpty()
                        ? Text::tr("Leave out --extra, or name the file that declares it with --project.")
                              .forConsole(Text::tr("Choose the file that declares it under “Read from”."))
                        : Text::tr("Choose one of: %1").arg(project.plan.extras.join(", ")));
        }
        const QJsonObject presets = m_catalog.sections["presets"].toObject();
        for (const QString& preset : m_request.presets) {
            if (!presets.contains(preset))
                refuseRequirements(Text::tr("There is no preset “%1”.").arg(preset),
                                   Text::tr("Choose one of: %1").arg(presets.keys().join(", ")));
            for (const QString& text : json::strings(presets[preset]["requirements"]))
                add(parseRequirement(text, QString("--preset " + preset)));
        }
        for (const QString& name : m_request.carried)
            add(parseRequirement(name, name));
        for (const QString& text : m_request.with) {
            Requirement line = parseRequirement(text, QString("--with " + maskCredentials(text)), QDir::currentPath());
            line.isFromUser = true;
            if (line.name.isEmpty() && line.address.isEmpty())
                refuseRequirements(Text::tr("%1: “%2” is not one requirement.").arg(QString("--with"), text),
                                   Text::tr("Write it as for pip, such as transformers or \"numpy<2\"."));
            add(line);
        }
    }

    /// PyTorch's own index and the add-ons' pages are chosen for the build, and the user's settings choose a mirror.
    void sortIndexes(const QString& defaultIndex) {
        static const QRegularExpression ofTorch(R"(/whl/(torch_stable|nightly|lts|test)|/pytorch(-wheels|/whl))");
        const auto isKnown = [&](const QString& address) {
            const QString host = QUrl(address).host();
            const QString variant = variantInPath(address);
            project.variants << variant;
            const auto isMirror = [&](const Source& source) { return QUrl(source.general).host() == host; };
            const bool isPublic =
                (std::ranges::any_of(m_catalog.sources, isMirror) || QUrl(defaultIndex).host() == host) &&
                !QUrl(address).hasQuery() && QUrl(address).port() < 0;
            return !host.isEmpty() &&
                   (isPublic || address.contains(ofTorch) || (!variant.isEmpty() && address.contains("/whl/")) ||
                    isListed(host, m_catalog.sections["projectRules"]["knownHosts"]));
        };
        for (QStringList* list : {&project.indexes, &project.findLinks}) {
            list->removeDuplicates();
            list->removeIf(isKnown);
        }
        project.variants.removeAll(QString());
        project.plan.indexes = mapped(project.indexes + project.findLinks + m_wheelAddresses, maskCredentials);
    }

private:
    QStringList extrasOfProject(const Declaration& declaration) {
        (project.plan.extras << declaration.extras.keys()).removeDuplicates();
        return mapped(m_request.extras, normalizedPackage);
    }

    void limitPython(const QString& specifier, const Text& place) {
        try {
            project.python = project.python.intersected(pythonSeries(specifier));
        } catch (const Error& error) {
            refuseRequirements(Text::tr("%1: %2").arg(place, error.message));
        }
    }

    void add(const Declaration& declaration, QStringList extras, const QString& marker = {}) {
        limitPython(declaration.python, declaration.name);
        project.indexes << declaration.indexes;
        project.findLinks << declaration.findLinks;
        QList<Requirement> lines = declaration.requirements;
        // An extra may ask for the project's other extras, as in all = ["project[train,docs]"].
        for (qsizetype i = 0; i < extras.size(); ++i) {
            for (const Requirement& line : declaration.extras.value(extras[i])) {
                if (line.name == declaration.name)
                    (extras << line.extras).removeDuplicates();
                else
                    lines << line;
            }
        }
        for (Requirement line : lines) {
            if (!marker.isEmpty())
                line.marker = line.marker.isEmpty() ? marker : '(' + marker + ") and (" + line.marker + ')';
            add(line);
        }
    }

    void add(Requirement line) {
        static const QRegularExpression cudaSeries(R"(^=*(\d+)\.(\d)[\d.*]*$)");
        if (++m_lines > mostProjectLines)
            refuseRequirements(Text::tr("The project is past the limit of %1 requirements.").arg(mostProjectLines),
                               Text::tr("Check that it is the right file."));
        if (line.isConda && line.name.isEmpty() && line.specifier.startsWith('_'))
            line.name = normalizedPackage(line.specifier.section(QRegularExpression("[=<>]"), 0, 0)); // conda's mutexes
        if (line.name.isEmpty() && line.address.isEmpty() && !line.specifier.isEmpty())
            refuseRequirements(Text::tr("%1: “%2” is not one requirement.").arg(line.place, line.specifier));
        if (line.name == "python")
            return limitPython(line.specifier, line.place);
        if (line.name == "cpuonly") {
            project.variants << "cpu";
            return;
        }
        if (const auto cuda = cudaSeries.match(line.specifier);
            cuda.hasMatch() && (line.name == "cudatoolkit" || line.name == "pytorch-cuda"))
            project.variants << "cu" + cuda.captured(1) + cuda.captured(2);
        if (line.name == "pip" || (line.name.isEmpty() && line.address.isEmpty()))
            return;
        if (const auto left = line.isConda ? translateFromConda(line, m_catalog) : std::nullopt)
            return leaveOut(*left);
        if (const QJsonValue renamed = m_catalog.sections["projectRules"]["renamed"][line.name]; renamed.isString()) {
            leaveOut({line.name, Text::tr("%1 takes its place.").arg(renamed.toString()), false});
            line.name = renamed.toString();
            line.specifier.clear();
        }
        line.specifier = pipSpecifier(line);
        if (torchFamily().contains(line.name))
            takeVariant(line);
        if (!line.address.isEmpty() && !takeAddress(line))
            return;
        if (!isUnwanted(line))
            project.requirements << line;
    }

    bool isUnwanted(const Requirement& line) {
        const bool isLeft = !line.isFromUser && m_request.without.contains(line.name);
        if (isLeft && !line.isConstraint)
            leaveOut({line.name, Text::tr("You chose to do without it.")});
        return isLeft;
    }

    void takeVariant(Requirement& line) {
        static const QRegularExpression local(R"(,?!=[^,+]*\+[^,]*|\+([^,]*))");
        const QString tag = local.match(line.specifier).captured(1);
        project.variants.insert(line.name == "torch" ? 0 : project.variants.size(), tag.isEmpty() ? line.variant : tag);
        line.specifier.remove(local);
        line.address.clear();
    }

    /// Sorts out where the line's package comes from. False when there is nothing more to do with the line.
    bool takeAddress(Requirement& line) {
        const QUrl url(line.address);
        const bool isLocal = url.isLocalFile() || !line.address.contains(QRegularExpression(R"(^[\w+]{2,}:|^git@)"));
        const bool isWheel =
            WheelName::parse(isLocal ? line.address.section(QRegularExpression(R"([/\\])"), -1) : url.fileName())
                .has_value();
        if (isLocal)
            line.address = localPath(url.isLocalFile() ? url.toLocalFile() : line.address, line.folder);
        const QFileInfo file(line.address);
        if (isLocal && !line.name.isEmpty() && !line.isEditable && !line.isFromUser && !file.exists()) {
            // pip freeze in a conda environment names the folders that conda's packages were built in.
            line.address.clear();
            return true;
        }
        if (isLocal && !file.isFile()) {
            addFolder(line, line.address, false);
            return false;
        }
        if (isWheel) {
            if (!isLocal && !line.isFromUser && !isListed(url.host(), m_catalog.sections["projectRules"]["knownHosts"]))
                m_wheelAddresses << line.address;
            return true;
        }
        if (line.name.isEmpty())
            line.name = nameInAddress(isLocal ? "//" + file.fileName() : line.address);
        line.specifier.clear();
        // What lies at an address is not seen before it is built, so only the catalog can tell that it compiles.
        const bool hasCuda = isListed(line.name, m_catalog.sections["toolchain"]["cudaPackages"]);
        project.sources[line.name] = {.name = line.name,
                                      .location = line.address,
                                      .isEditable = line.isEditable && line.address.startsWith("git+"),
                                      .needsTorch = hasCuda,
                                      .compiles = hasCuda,
                                      .hasCuda = hasCuda};
        return true;
    }

    /// pip reads a path from where it is run, which is most often the project's own folder.
    QString localPath(QString path, const QString& folder) const {
        path.replace('\\', '/');
        QString beside = QDir::cleanPath(QDir(folder).filePath(path));
        const auto holdsPackage = [](const QString& place) {
            return QFileInfo(place).isFile() || !QDir(place).entryList({"setup.py", "pyproject.toml"}).isEmpty();
        };
        const bool isListsFolder = QFileInfo(folder).fileName().contains(QRegularExpression("^(req|env)"));
        for (const QString& base : {folder, m_folder, isListsFolder ? folder + "/.." : folder}) {
            if (QString place = QDir::cleanPath(QDir(base).filePath(path)); !base.isEmpty() && holdsPackage(place))
                return place;
        }
        return beside;
    }

    void addFolder(Requirement line, const QString& folder, bool isImplied) {
        const Declaration declaration = readPackageFolder(folder);
        if (!declaration.name.isEmpty() || line.name.isEmpty())
            line.name = declaration.name.isEmpty() ? normalizedPackage(QFileInfo(folder).fileName()) : declaration.name;
        if (!declaration.isPackage && !QFile::exists(folder + "/pyproject.toml")) {
            const Text why = Text::tr("%1 holds no package.").arg(nativePath(folder));
            if (line.isFromUser)
                refuseRequirements(why, Text::tr("Name a wheel, or a folder with a pyproject.toml or a setup.py."));
            return leaveOut(
                {line.name, why + Text::tr("If it is a git submodule, run “git submodule update --init”.")});
        }
        const QStringList extras = folder == m_folder ? line.extras + extrasOfProject(declaration) : line.extras;
        const QString key = QFileInfo(folder).canonicalFilePath() + '\n' + extras.join(',');
        if (m_folders.contains(key))
            return;
        m_folders << key;
        line.specifier.clear();
        line.address = folder;
        if (!isUnwanted(line)) {
            project.sources[line.name] = {.name = line.name,
                                          .location = folder,
                                          .isEditable = line.isEditable,
                                          .isImplied =
                                              isImplied && !(declaration.compiles && declaration.needsTorchToBuild),
                                          .needsTorch = declaration.needsTorchToBuild,
                                          .compiles = declaration.compiles,
                                          .hasCuda = declaration.compiles && declaration.hasCuda};
            project.requirements << line;
        }
        add(declaration, extras, line.marker);
    }

    void leaveOut(const LeftOut& package) {
        if (!m_leftOut.contains(package.name))
            project.plan.leftOut << package;
        m_leftOut << package.name;
    }

    const ProjectRequest& m_request;
    const Catalog& m_catalog;
    QString m_folder;
    QStringList m_wheelAddresses;
    QSet<QString> m_folders;
    QSet<QString> m_leftOut;
    qsizetype m_lines = 0;
};

} // namespace

Project readProject(const ProjectRequest& request, const Catalog& catalog, Os os, const QString& defaultIndex) {
    ProjectReader reader(request, catalog);
    if (!request.path.isEmpty())
        reader.readPath(os);
    reader.readFlags();
    reader.sortIndexes(defaultIndex);
    return reader.project;
}

bool borrowsPython(const QString& env) {
    static const QRegularExpression home(R"((?m)^home *= *(.*\S))");
    const QString project = QFileInfo(env + "/..").canonicalFilePath() + '/';
    const QString python = platform::os() == Os::Windows
                               ? home.match(decodeText(readFile(env + "/pyvenv.cfg"))).captured(1)
                               : platform::pythonIn(env);
    const QString place = QFileInfo(python).canonicalFilePath();
    return !place.isEmpty() && !place.startsWith(project);
}

QString projectEnvFolder(const QString& path) {
    const QFileInfo place(path);
    return QDir(place.isDir() ? path : place.path()).filePath(".venv");
}

} // namespace ts
