#include "project/project.h"
#include "support/files.h"

#include <QDir>

namespace ts {
namespace {

constexpr qsizetype mostCandidates = 100;

bool says(const QFileInfo& file, const QRegularExpression& words) {
    return file.isFile() && file.size() <= largestUserFile && decodeText(readFile(file.filePath())).contains(words);
}

/// Lower for a file that is likelier to be the one that the project's own instructions install. -1 for other files.
int likelihood(const QFileInfo& file, const QDir& folder, Os os) {
    static const QRegularExpression declares(
        R"((?m)^\s*(dependencies\s*=\s*[\[{]\s*[^\]\s]|\[dependency-groups|\[tool\.poetry\.dep))");
    static const QRegularExpression conda(R"((?mi)^["']?dependencies["']?\s*:)");
    static const QRegularExpression installs("install[_-]requires");
    static const QRegularExpression namesTorch(R"((?m)^\s*torch(vision|audio)?\s*([=<>~#;]|$))");
    static const QRegularExpression aside("dev|test|doc|lint|build|constraint|option|extra|cpu|mac|rocm|amd|xpu|ipex");
    const QString name = folder.relativeFilePath(file.filePath()).toLower();
    const bool isOtherSystems = name.contains(os == Os::Windows ? "linux" : "win");
    const int other = name.contains(aside) || isOtherSystems ? 9 : 6;
    if (name.startsWith("pylock.") && name.endsWith(".toml"))
        return name == "pylock.toml" ? 0 : other;
    if (name == "requirements.txt")
        return 1;
    if (name == "pyproject.toml")
        return says(file, declares) ? 3 : 10;
    if (name == "setup.cfg")
        return says(file, installs) ? 4 : -1;
    if (name == "setup.py")
        return says(file, installs) ? 5 : 10;
    if (name.endsWith(".yml") || name.endsWith(".yaml"))
        return says(file, conda) ? (name.startsWith("environment.") ? 2 : other + 1) : -1;
    const bool isList = (name.endsWith(".txt") || name.endsWith(".in")) && !name.startsWith("readme");
    if (!isList || (!name.contains("req") && !says(file, namesTorch)))
        return -1;
    return other + (says(file, namesTorch) ? 0 : 1);
}

} // namespace

QStringList dependencyFiles(const QString& folder, Os os) {
    const QStringList kinds{"*.txt", "*.in", "*.yml", "*.yaml", "*.toml", "setup.cfg", "setup.py"};
    QList<std::pair<int, QString>> found;
    for (const char* below : {"", "/requirements", "/environments", "/envs"}) {
        QFileInfoList files = QDir(folder + below).entryInfoList(kinds, QDir::Files, QDir::Name);
        // A folder of data may hold thousands of text files, of which only those with a telling name are opened.
        if (files.size() > mostCandidates)
            files = QDir(folder + below).entryInfoList({"*req*", "*env*", "py*.toml", "setup.*"}, QDir::Files);
        for (const QFileInfo& file : files.mid(0, mostCandidates)) {
            if (const int rank = likelihood(file, folder, os); rank >= 0)
                found.emplace_back(rank, file.filePath());
        }
    }
    std::ranges::stable_sort(found, {}, &std::pair<int, QString>::first);
    return mapped(found, &std::pair<int, QString>::second);
}

Declaration readPackageFolder(const QString& folder) {
    Declaration declaration;
    using Read = void (*)(const QString&, Declaration&);
    const QList<std::pair<QString, Read>> readers{{"/setup.cfg", readSetupCfg},
                                                  {"/setup.py", readSetupPy},
                                                  {"/pyproject.toml", readPyproject},
                                                  {"/pyproject.toml", readPoetry}};
    for (const auto& [name, read] : readers) {
        if (QFileInfo(folder + name).isFile())
            read(folder + name, declaration);
    }
    return declaration;
}

Declaration readDeclaration(const QString& path) {
    const QFileInfo file(path);
    Declaration declaration;
    const QString name = file.fileName().toLower();
    // Build tools open these by their lower-case names, which on Windows finds a Setup.py too.
    if (QStringList{"pyproject.toml", "setup.cfg", "setup.py"}.contains(name) && QFileInfo(file.dir(), name).isFile())
        return readPackageFolder(file.path());
    if (!name.endsWith(".toml")) {
        static_cast<RequirementFile&>(declaration) = readRequirementFile(path);
    } else if (readUserFile(path).contains("lock-version")) {
        readPylock(path, declaration);
    } else {
        readPyproject(path, declaration);
        readPoetry(path, declaration);
        declaration.isPackage = false;
    }
    return declaration;
}

} // namespace ts
