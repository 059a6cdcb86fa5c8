// Which files belong to an installed package, and whether they are whole.
#include "model/json.h"
#include "model/wheel.h"
#include "probe/environment.h"
#include "support/files.h"

#include <QDir>
#include <QRegularExpression>

namespace ts {
namespace {

QStringList linesOf(const QString& file) {
    return QString::fromUtf8(readFile(file)).remove('\r').split('\n', Qt::SkipEmptyParts);
}

/// Empty unless conda installed the package. A wheel may since have taken its place under the same name.
QStringList condaFilesOf(const InstalledPackage& package) {
    const QByteArray installer = readFile(package.distInfo + "/INSTALLER").trimmed();
    if (installer == "pip" || installer == "uv" || package.distInfo.isEmpty())
        return {};
    static const QRegularExpression site(R"((?i)/lib(/python[^/]*)?/site-packages/[^/]*$)");
    const QString name = normalizedPackage(QFileInfo(package.distInfo).fileName().section('-', 0, 0));
    for (const CondaPackage& record : condaRecords(QString(package.distInfo).remove(site))) {
        if (record.wheelName() != name)
            continue;
        QStringList files = filesOf(record);
        if (!files.filter(package.distInfo, Qt::CaseInsensitive).isEmpty())
            return files;
    }
    return {};
}

} // namespace

QList<CondaPackage> condaRecords(const QString& env) {
    return condaPackagesIn(env + "/conda-meta", {"*-*-*.json"});
}

QList<CondaPackage> condaPackagesIn(const QString& folder, const QStringList& patterns) {
    const auto parse = [](const QFileInfo& file) { return CondaPackage::parse(file.filePath()); };
    return filtered(mapped(QDir(folder).entryInfoList(patterns, QDir::Files), parse),
                    [](const CondaPackage& package) { return !package.name.isEmpty(); });
}

QStringList filesOf(const CondaPackage& record) {
    const QString env = QFileInfo(QFileInfo(record.path).path()).path();
    return mapped(json::strings(readJson(record.path).value("files")),
                  [&](QString file) { return QDir::cleanPath(env + '/' + file.replace('\\', '/')); });
}

QString metadataOf(const InstalledPackage& package) {
    const QString file = package.distInfo + (package.distInfo.endsWith(".dist-info") ? "/METADATA" : "/PKG-INFO");
    return QString::fromUtf8(readFile(file)).remove('\r').section("\n\n", 0, 0);
}

bool isFromConda(const InstalledPackage& package) {
    return !condaFilesOf(package).isEmpty();
}

QStringList filesOf(const InstalledPackage& package) {
    QStringList files = condaFilesOf(package);
    if (!files.isEmpty())
        return files;
    const QDir site = QFileInfo(package.distInfo).dir();
    for (const QString& line : linesOf(package.distInfo + "/RECORD")) {
        QString name = line.section(',', 0, -3);
        if (name.startsWith('"'))
            name = name.mid(1, name.size() - 2).replace("\"\"", "\"");
        files << QDir::cleanPath(site.filePath(name));
    }
    for (const QString& line : linesOf(package.distInfo + "/installed-files.txt"))
        files << QDir::cleanPath(QDir(package.distInfo).filePath(line));
    return files;
}

Survey survey(const InstalledPackage& package) {
    static const QRegularExpression entry(R"((?m)^([^."\n][^,\n]*\.(?:(py)|dll|pyd|so[.\d]*)),[^,\n]*,(\d*))");
    const QString site = QFileInfo(package.distInfo).path() + '/';
    // conda moves files between packages and rewrites libraries, so a wheel's list that it carries is not true.
    QString record;
    for (const QString& path : condaFilesOf(package)) {
        if (path.startsWith(site, Qt::CaseInsensitive))
            record += path.mid(site.size()) + ",,\n";
    }
    if (record.isEmpty())
        record = readFile(package.distInfo + "/RECORD");
    Survey found;
    for (const auto& match : entry.globalMatch(record)) {
        const QFileInfo file(site + match.captured(1));
        if (!file.exists()) {
            found.missing << match.captured(1);
        } else if (match.capturedLength(2) == 0) {
            found.libraryBytes += file.size();
            found.cut |= file.size() < match.captured(3).toLongLong();
            if (match.capturedLength(3) > 0 && file.size() != match.captured(3).toLongLong())
                found.resized << file.filePath();
        }
    }
    return found;
}

bool isAsInstalled(const InstalledPackage& package, const RecordedWheel& wheel) {
    const Survey found = survey(package);
    return package.version == wheel.name().fullVersion && found.missing == wheel.neverThere &&
           found.libraryBytes == wheel.libraryBytes;
}

bool isDamaged(const Environment& env, const QString& name) {
    const InstalledPackage package = env.packages.value(name);
    const EnvironmentRecord record = env.record.value_or(EnvironmentRecord());
    for (const RecordedWheel& wheel : record.wheels) {
        if (wheel.name().package != name)
            continue;
        if (wheel.sha256.isEmpty() && record.build.torch.isNull())
            return true;
        if (isAsInstalled(package, wheel))
            return false;
    }
    const Survey found = survey(package);
    const bool lacksMetadata =
        package.distInfo.endsWith(".dist-info") && !QFile::exists(package.distInfo + "/METADATA");
    return found.cut || !found.missing.isEmpty() || package.distInfo.isEmpty() || lacksMetadata;
}

} // namespace ts
