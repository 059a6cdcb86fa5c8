#include "fetch/fetch.h"
#include "resolve/requirement_set.h"
#include "solve/releases.h"
#include "support/archive.h"
#include "support/log.h"

#include <QRegularExpression>

namespace ts {
namespace {

constexpr qint64 largestInspected = 60'000'000;

/// An egg-info's requires.txt has a section for each extra and marker: "[extra:marker]".
QStringList headersOfRequires(const QString& text) {
    QStringList headers;
    QStringList conditions;
    for (const QString& line : text.split(QRegularExpression(R"(\s*\n\s*)"), Qt::SkipEmptyParts)) {
        if (!line.startsWith('[')) {
            headers << "Requires-Dist: " + line + (conditions.isEmpty() ? "" : "; " + conditions.join(" and "));
            continue;
        }
        const QString section = line.mid(1).chopped(1);
        conditions.clear();
        if (const QString extra = section.section(':', 0, 0); !extra.isEmpty()) {
            headers << "Provides-Extra: " + extra;
            conditions << "extra == '" + extra + '\'';
        }
        if (section.contains(':'))
            conditions << '(' + section.section(':', 1) + ')';
    }
    return headers;
}

} // namespace

SourceFacts inspectSourceArchive(LockedFile& archive, const Request& request, const Task& task) {
    static const QRegularExpression wanted(
        R"(^[^/]+/(PKG-INFO|setup\.py|pyproject\.toml|(?:[^/]+/)?[^/]+\.egg-info/requires\.txt)$)");
    static const QRegularExpression code(R"(\.(?:c|cc|cpp|cxx|cu|pyx|(rs|f|f90))$)");
    static const QRegularExpression builds(
        R"(ext_modules|Extension\(|cythonize|cffi_modules|(?i:cmake)|maturin|meson|scikit.build)");
    static const QRegularExpression importsTorch(R"((?m)^(import|from) torch\b)");
    if (archive.size > largestInspected)
        return {.compiles = true};
    QMap<QString, QString> texts;
    bool hasCode = false;
    bool hasCuda = false;
    bool hasOtherCode = false;
    const auto visit = [&](const ArchiveEntry& entry, const std::function<QByteArray()>& read) {
        hasCode |= entry.name.contains(code);
        hasOtherCode |= code.match(entry.name).hasCaptured(1);
        hasCuda |= entry.name.endsWith(".cu");
        if (!entry.name.contains(wanted) || entry.size > (4 << 20))
            return;
        QByteArray bytes;
        for (QByteArray part; !(part = read()).isEmpty();)
            bytes += part;
        texts[entry.name.section('/', -1)] = QString::fromUtf8(bytes);
    };
    QList<LockedFile> files{archive};
    fetch(files, request, task);
    archive = files.first();
    try {
        walkArchive(archive.path, visit, task.silent());
    } catch (const Error& error) {
        log::info(archive.fileName + " cannot be read: " + error.message.english());
        return {.compiles = true};
    }
    QStringList headers = headersIn(texts["PKG-INFO"]);
    if (headers.filter("Requires-Dist").isEmpty())
        headers << headersOfRequires(texts["requires.txt"]);
    return {headers, hasCode && (texts["setup.py"] + texts["pyproject.toml"]).contains(builds),
            texts["setup.py"].contains(importsTorch), hasCuda, !hasOtherCode};
}

} // namespace ts
