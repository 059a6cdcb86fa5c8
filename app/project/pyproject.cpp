// pyproject.toml: PEP 621's table, PEP 735's groups, and the tables of uv and setuptools.
#include "project/project.h"
#include "project/toml_file.h"
#include "support/credentials.h"

#include <QDir>

namespace ts {
namespace {

class PyprojectReader {
public:
    PyprojectReader(const QString& path, Declaration& declaration)
        : m_path(path), m_folder(QFileInfo(path).path()), m_file(readTomlFile(path)), m_out(declaration) {}

    void read() {
        const TomlView project = m_file["project"];
        const TomlView dynamic = m_file["tool"]["setuptools"]["dynamic"];
        if (project["name"])
            m_out.name = normalizedPackage(textOf(project["name"]));
        if (project["requires-python"])
            m_out.python = textOf(project["requires-python"]);
        readBuildSystem();
        m_out.requirements << linesOf(project["dependencies"], {}) << linesInFiles(dynamic["dependencies"]["file"]);
        for (const auto& [extra, lines] : entriesOf(project["optional-dependencies"]))
            m_out.extras[normalizedPackage(extra)] << linesOf(lines, extra);
        for (const auto& [extra, table] : entriesOf(dynamic["optional-dependencies"]))
            m_out.extras[normalizedPackage(extra)] << linesInFiles(table["file"]);
        readGroups();
        for (Requirement line : linesOf(uv()["constraint-dependencies"], {})) {
            line.isConstraint = true;
            m_out.requirements << line;
        }
        readIndexes();
    }

private:
    TomlView uv() const { return m_file["tool"]["uv"]; }

    void readBuildSystem() {
        static const QRegularExpression compilers("maturin|scikit.build|meson|cython|pybind|nanobind|rust|cmake");
        m_out.isPackage = uv()["package"].value_or(m_out.isPackage || m_file.contains("build-system"));
        for (const TomlView need : itemsOf(m_file["build-system"]["requires"])) {
            const QString name = parseRequirement(textOf(need), {}).name;
            m_out.needsTorchToBuild |= name == "torch";
            m_out.compiles |= name.contains(compilers);
        }
    }

    QList<Requirement> linesInFiles(TomlView files) const {
        QList<Requirement> lines;
        for (const TomlView file : itemsOf(files))
            lines << readRequirementFile(QDir(m_folder).filePath(textOf(file))).requirements;
        return lines;
    }

    QList<Requirement> linesOf(TomlView array, const QString& extra) {
        QList<Requirement> lines;
        for (const TomlView item : filtered(itemsOf(array), &TomlView::is_string)) {
            Requirement line = parseRequirement(textOf(item), placeOf(m_path, item), m_folder);
            for (const auto& [name, sources] : entriesOf(uv()["sources"])) {
                for (const TomlView source :
                     normalizedPackage(name) == line.name ? itemsOf(sources) : QList<TomlView>()) {
                    if (!source["extra"] || textOf(source["extra"]) == extra)
                        applySource(line, source);
                }
            }
            lines << line;
        }
        return lines;
    }

    /// uv's word on where one package comes from.
    void applySource(Requirement& line, TomlView source) {
        if (const QString address = addressOf(source); !address.isEmpty()) {
            line.address = address;
            line.isEditable = source["editable"].value_or(false);
        } else if (source["workspace"]) {
            line.address = workspaceMember(line.name);
            line.isEditable = true;
        }
        for (const TomlView index : itemsOf(uv()["index"])) {
            if (!source["index"] || textOf(index["name"]) != textOf(source["index"]))
                continue;
            const QString url = credentials::detach(textOf(index["url"]));
            line.variant = variantInPath(url, line.variant);
            if (index["explicit"].value_or(false))
                m_out.findLinks << (textOf(index["format"]) == "flat" ? url : QDir(url).filePath(line.name) + '/');
        }
    }

    QString workspaceMember(const QString& name) const {
        for (const TomlView pattern : itemsOf(uv()["workspace"]["members"])) {
            const QFileInfo members(QDir(m_folder).filePath(textOf(pattern)));
            for (const QFileInfo& member : members.dir().entryInfoList({members.fileName()}, QDir::Dirs)) {
                const QString file = member.filePath() + "/pyproject.toml";
                const toml::table table = QFile::exists(file) ? readTomlFile(file) : toml::table();
                if (normalizedPackage(textOf(table["project"]["name"])) == name)
                    return member.filePath();
            }
        }
        return name;
    }

    /// Groups are offered as extras. Those that uv is told to install by default are installed.
    void readGroups() {
        const QStringList defaults = mapped(itemsOf(uv()["default-groups"]), textOf);
        for (const auto& [group, items] : entriesOf(m_file["dependency-groups"])) {
            QStringList included{group};
            QList<Requirement> lines;
            for (qsizetype i = 0; i < included.size(); ++i) {
                const TomlView members = m_file["dependency-groups"][included[i].toStdString()];
                lines << linesOf(members, {});
                for (const TomlView member : itemsOf(members)) {
                    if (const QString other = textOf(member["include-group"]); !included.contains(other))
                        included << other;
                }
            }
            m_out.extras[normalizedPackage(group)] << lines;
            if (defaults.contains(group) || defaults.contains("all"))
                m_out.requirements << lines;
        }
    }

    void readIndexes() {
        const auto add = [](QStringList& list, TomlView value) { list << credentials::detach(textOf(value)); };
        for (const TomlView index : itemsOf(uv()["index"])) {
            if (!index["explicit"].value_or(false))
                add(textOf(index["format"]) == "flat" ? m_out.findLinks : m_out.indexes, index["url"]);
        }
        for (const TomlView url : itemsOf(uv()["index-url"]) + itemsOf(uv()["extra-index-url"]))
            add(m_out.indexes, url);
        for (const TomlView url : itemsOf(uv()["find-links"]))
            add(m_out.findLinks, url);
    }

    QString m_path;
    QString m_folder;
    const toml::table m_file;
    Declaration& m_out;
};

} // namespace

void readPyproject(const QString& path, Declaration& declaration) {
    PyprojectReader(path, declaration).read();
}

} // namespace ts
