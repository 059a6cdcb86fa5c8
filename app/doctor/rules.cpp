#include "doctor/rules.h"

#include "doctor/log_text.h"
#include "doctor/patterns.h"
#include "doctor/traits.h"
#include "model/json.h"
#include "support/files.h"

#include <QDir>

namespace ts::doctor {
namespace {

/// docs/design/doctor.md says what each part means.
struct Rule {
    QStringList causes;
    QList<Pattern> any;
    QList<Pattern> with;
    QList<Pattern> without;
    QList<Pattern> despite;
    QList<Pattern> unlessLater;
    QRegularExpression nearby;
    QRegularExpression notNearby;
    QString test;
    QStringList yieldsTo;
    bool lastResort = false;
    bool isUnsure = false;
    bool isNote = false;
    Text fix;
};

struct Rulebook {
    PatternSet patterns;
    QList<Rule> rules;
    QList<Pattern> errors;
    QMap<QString, QList<Pattern>> traits;

    Rulebook() {
        const QJsonObject root = readJson(":/doctor/signs.json");
        QJsonObject terms = root["terms"].toObject();
        terms["knownModule"] = root["modules"].toObject().keys().join('|');
        const auto filled = [&](QString source) {
            for (auto term = terms.begin(); term != terms.end() && source.contains("{{"); ++term)
                source.replace("{{" + term.key() + "}}", term->toString());
            return source;
        };
        const auto expanded = [&](const QJsonValue& list, const char* section) {
            QStringList items;
            for (const QString& item : json::strings(list)) {
                const QJsonValue named = item.startsWith('@') ? root[section][item.mid(1)] : QJsonValue();
                items << (named.isArray() ? json::strings(named) : QStringList{item});
            }
            return items;
        };
        const auto compiled = [&](const QJsonValue& list) {
            return mapped(expanded(list, "signs"), [&](const QString& source) { return patterns.add(filled(source)); });
        };
        const auto ruleOf = [&](const QJsonObject& row) {
            return Rule{json::strings(row["causes"]),
                        compiled(row["any"]),
                        compiled(row["with"]),
                        compiled(row["without"]),
                        compiled(row["despite"]),
                        compiled(row["unlessLater"]),
                        compile(filled(row["near"].toString())),
                        compile(filled(row["notNear"].toString("(?!)"))),
                        row["test"].toString(),
                        expanded(row["yieldsTo"], "groups"),
                        row["lastResort"].toBool(),
                        row["unsure"].toBool(),
                        row["note"].toBool(),
                        Text::fromData(row["fix"].toString())};
        };
        for (const QFileInfo& file : QDir(":/doctor/rules").entryInfoList(QDir::Files, QDir::Name))
            rules << json::list(readJson(file.filePath()).value("rules"), ruleOf);
        errors = compiled(root["errors"]);
        for (const QString& trait : root["traits"].toObject().keys())
            traits[trait] = compiled(root["traits"][trait]);
    }
};

const Rulebook& rulebook() {
    static const Rulebook book;
    return book;
}

/// Releases and capabilities alike: "sm_120" is 12.0.
QList<Version> numbersIn(const QString& text) {
    static const QRegularExpression number(R"(_(\d{1,2})(\d)|(?<![\w+.])\d+(?:\.\d+)*)");
    QList<Version> numbers;
    for (const auto& match : number.globalMatch(text))
        numbers << (match.hasCaptured(1) ? Version(match.captured(1).toInt(), match.captured(2).toInt())
                                         : Version(match.captured()));
    return numbers;
}

bool compares(const QString& test, const Hit& hit) {
    const Version value = numbersIn(hit.value).value(0);
    QList<Version> list = numbersIn(hit.list);
    if (list.isEmpty())
        return false;
    const Version highest = std::ranges::max(list);
    if (test == "above")
        return value.part(0) > highest.part(0);
    if (test == "later")
        return value > highest && highest >= Version(0, 3);
    if (test == "among")
        return list.contains(value);
    if (test == "below")
        return value < std::ranges::min(list);
    // The first releases were plain source, which pip offers to every Python.
    list.removeIf([](const Version& release) { return release < Version(0, 3); });
    const bool inside = !list.isEmpty() && value >= std::ranges::min(list) && value <= highest;
    return inside == (test == "inside");
}

using Test = std::function<bool(const Hit&, const LogText&, QStringView around)>;

const QMap<QString, Test>& tests() {
    static const QRegularExpression foreignPath(
        R"((?:[a-z]:|/home)/[^':,()]{0,120}?(?:[^!-~]|/x[89a-f][0-9a-f]|/u[0-9a-f]{4})[^':,()]{0,60}/)");
    static const auto all = [] {
        // Spaces are gone from the path, and a report may have had its user name shortened.
        constexpr qsizetype nearlyTooLong = 230;
        QMap<QString, Test> byName{
            {"", [](const Hit&, const LogText&, QStringView) { return true; }},
            {"long", [](const Hit& hit, const LogText&,
                        QStringView) { return hit.value.size() + hit.list.size() >= nearlyTooLong; }},
            {"line-start", [](const Hit& hit, const LogText& log, QStringView) { return log.startsLine(hit.from); }},
            {"line-end", [](const Hit& hit, const LogText& log, QStringView) { return log.startsLine(hit.to); }},
            {"non-ascii-path",
             [](const Hit&, const LogText&, QStringView around) { return foreignPath.match(around).hasMatch(); }}};
        for (const char* name : {"above", "below", "later", "among", "inside", "outside"})
            byName[name] = [name](const Hit& hit, const LogText&, QStringView) { return compares(name, hit); };
        return byName;
    }();
    return all;
}

std::optional<Hit> apply(const Rule& rule, const Search& search, const LogText& log) {
    if (!search.find(rule.any) || (!rule.with.isEmpty() && !search.find(rule.with)) ||
        (search.find(rule.without) && !search.find(rule.despite)))
        return std::nullopt;
    const qsizetype overcome = search.last(rule.unlessLater);
    const Test test = tests().value(rule.test);
    return search.find(rule.any, [&](const Hit& hit) {
        const auto around = [&](qsizetype reach) {
            const qsizetype from = std::max<qsizetype>(0, hit.from - reach);
            return QStringView(log.plain()).mid(from, hit.to + reach - from);
        };
        return hit.from > overcome && rule.nearby.match(around(500)).hasMatch() &&
               !rule.notNearby.match(around(250)).hasMatch() && test(hit, log, around(1500));
    });
}

/// The traits of the machine that printed the text. One that shows two systems counts as neither.
QStringList traitsIn(const Search& search) {
    const auto shows = [&](const QString& trait) { return search.find(rulebook().traits.value(trait)).has_value(); };
    const bool isWindows = shows("windows");
    if (shows("macos") && !isWindows)
        return {"macos", "no-nvidia"};
    QStringList traits = filtered(QStringList{"wsl", "jetson"}, shows);
    if (shows("otherCard") && !shows("nvidiaCard"))
        traits << "no-nvidia";
    if (isWindows != shows("linux"))
        traits << (isWindows ? "windows" : "linux");
    return traits;
}

} // namespace

Reading readText(const QString& text, const Task& task) {
    const LogText log(text);
    const Search search(rulebook().patterns, log.plain(), task);
    Reading reading;
    for (const Rule& rule : rulebook().rules) {
        task.throwIfCancelled();
        const auto found = [&](const QString& cause) {
            return hasCause(reading.faults, cause) || hasCause(reading.notes, cause);
        };
        if ((rule.lastResort && !reading.faults.isEmpty()) || std::ranges::any_of(rule.yieldsTo, found))
            continue;
        const auto hit = apply(rule, search, log);
        for (const QString& cause : hit ? filtered(rule.causes, std::not_fn(found)) : QStringList()) {
            QStringList rivals = rule.causes;
            rivals.removeAll(cause);
            (rule.isNote ? reading.notes : reading.faults)
                << Fault{.cause = cause,
                         .evidence = log.quote(hit->from, hit->to),
                         .rivals = rivals,
                         .ownFix = cause == rule.causes.first() ? rule.fix : Text(),
                         .isUnsure = rule.isUnsure,
                         .module = hit->module};
        }
    }
    const QStringList traits = traitsIn(search);
    reading.faults = suitedTo(reading.faults, traits);
    reading.notes = suitedTo(reading.notes, traits);
    const qsizetype error = search.last(rulebook().errors);
    if (error >= 0)
        reading.lastError = log.quote(error, error + 1);
    reading.excerpt = log.linesUpTo(error >= 0 ? error : log.plain().size() - 1);
    return reading;
}

Faults diagnoseText(const QString& text, const Task& task) {
    return readText(text, task).faults;
}

Faults diagnoseError(const Error& error) {
    Faults faults = error.details.isEmpty() ? Faults() : diagnoseText(error.details);
    if (const QString cause = causeOfCode(error.code); !cause.isEmpty() && faults.isEmpty())
        faults << Fault{cause, error.message};
    return faults;
}

QStringList ruleMistakes() {
    QStringList mistakes;
    for (const Rule& rule : rulebook().rules) {
        for (const QString& cause : rule.causes + rule.yieldsTo) {
            if (!knownCauses().contains(cause))
                mistakes << "no such cause: " + cause;
        }
        for (const QString& cause : rule.isUnsure || rule.causes.size() > 1 ? rule.causes : QStringList()) {
            if (Fault{.cause = cause, .isUnsure = true}.howToTell().isEmpty())
                mistakes << "a candidate with no howToTell: " + cause;
        }
        for (const Pattern& pattern : rule.any + rule.with + rule.without + rule.despite + rule.unlessLater) {
            const QString source = pattern.whole.pattern();
            if (!pattern.whole.isValid() || source.startsWith("^@") || source.contains("{{") ||
                source != source.toLower())
                mistakes << "bad pattern: " + source;
        }
        if (!tests().contains(rule.test))
            mistakes << "no such test: " + rule.test;
    }
    return mistakes;
}

} // namespace ts::doctor
