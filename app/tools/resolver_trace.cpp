// Reads uv's log and the complaints of uv and pip, which are all that either tells of why a version was passed over.
#include "model/environment.h"
#include "tools/package_tool.h"

#include <QRegularExpression>

namespace ts {
namespace {

/// uv writes "==2.0.1" as ">=2.0.1, <2.0.1+". Of a range with gaps, the outer bounds are taken.
QString specifierOfRange(QString range) {
    static const QRegularExpression bound(R"((==|[<>]=?)(\d[\w.!]*?)(?:\.dev0)?(\+[\w.]*)?(?=,|$))");
    const QStringList parts = range.remove(' ').split('|');
    QStringList clauses;
    const auto take = [&](const QString& part, QChar side) {
        for (const auto& match : bound.globalMatch(part)) {
            QString op = match.captured(1) == "==" ? side + QString("=") : match.captured(1);
            if (match.captured(3) == "+")
                op = op.startsWith('<') ? "<=" : ">";
            if (op.startsWith(side))
                clauses << op + match.captured(2);
        }
    };
    take(parts.first(), '>');
    take(parts.last(), '<');
    return clauses.join(',');
}

class LogReader {
public:
    explicit LogReader(ResolverTrace& trace) : m_trace(trace) {}

    void read(const QString& line) {
        static const QRegularExpression searching(
            R"(^DEBUG Searching for a compatible version of ([\w.-]+)( @)?.*\((.*)\)$)");
        static const QRegularExpression edge(
            R"(^DEBUG Adding transitive dependency for ([\w.-]+)\S*?==(\S+): ([\w.-]+)(?:\[.*?\]|\{.*?\})*(.*))");
        static const QRegularExpression pipEdge(R"(^ +([\w.-]+) (\d\S*) depends on ([\w.-]+)(?:\[.*\])?([^;]*))");
        static const QRegularExpression pipLacks(R"(No matching distribution found for ([\w.-]+)(?:\[.*\])?([^;]*))");
        if (const auto match = searching.match(line); match.hasMatch()) {
            endSearch();
            m_seen << match.captured(1);
            if (!match.hasCaptured(2))
                m_search = {match.captured(1), specifierOfRange(match.captured(3))};
        } else if (line.startsWith("DEBUG Selecting: ")) {
            m_search = {};
        } else if (const auto found = edge.match(line); found.hasMatch()) {
            addEdge(found, specifierOfRange(found.captured(4)));
        } else if (const auto told = pipEdge.match(line); told.hasMatch()) {
            addEdge(told, told.captured(4).replace(" and ", ",").remove(' '));
        } else if (const auto lacks = pipLacks.match(line); lacks.hasMatch()) {
            m_search = {normalizedPackage(lacks.captured(1)), lacks.captured(2).trimmed()};
        }
        m_trace.lacksDates |= line.contains("is missing an upload date");
    }

    void finish(const QString& output) {
        static const QRegularExpression start("No solution found|ERROR: ");
        static const QRegularExpression end("\n *(hint:|To fix this|ERROR: ResolutionImpossible)");
        static const QRegularExpression word(R"([A-Za-z0-9]([\w.-]*[A-Za-z0-9])?)");
        static const QRegularExpression machine(
            "wheel|Python|No matching distribution|not found in the|no version of (?!torch)");
        static const QRegularExpression python(R"(Python\b|python_(full_)?version)");
        endSearch();
        const qsizetype begin = output.indexOf(start);
        const QString complaint = begin < 0 ? QString() : output.mid(begin).section(end, 0, 0).simplified();
        m_trace.blamesMachine = complaint.contains(machine);
        m_trace.blamesPython = complaint.contains(python);
        for (const auto& match : word.globalMatch(complaint)) {
            // pip does not tell which packages it has seen, so any word may name one.
            if (const QString name = normalizedPackage(match.captured()); m_seen.isEmpty() || m_seen.contains(name))
                m_trace.blamed << name;
        }
        m_trace.blamed.removeDuplicates();
    }

private:
    void endSearch() {
        if (const auto search = std::exchange(m_search, {});
            !search.first.isEmpty() && !m_trace.wheelless.contains(search))
            m_trace.wheelless << search;
    }

    void addEdge(const QRegularExpressionMatch& match, const QString& specifier) {
        const QString dependent = normalizedPackage(match.captured(1));
        const QString package = normalizedPackage(match.captured(3));
        if (dependent == "torchsetup-project" || dependent == package)
            return;
        m_trace.dependencies << package;
        if (!m_seen.isEmpty())
            m_seen << package;
        if (!m_firstTried.contains(dependent))
            m_firstTried[dependent] = match.captured(2);
        if (torchFamily().contains(package) && !torchFamily().contains(dependent) &&
            m_firstTried[dependent] == match.captured(2))
            m_trace.demands << Demand{dependent, package, specifier};
    }

    ResolverTrace& m_trace;
    std::pair<QString, QString> m_search; ///< a package and a specifier, until a wheel is selected for them
    QSet<QString> m_seen;
    QHash<QString, QString> m_firstTried;
};

} // namespace

Outcome runTraced(Command command, ResolverTrace* trace, const Task& task) {
    static const QRegularExpression logLines("(?m)^DEBUG .*\n");
    if (trace == nullptr)
        return run(command, task);
    *trace = {.lacksDates = command.logName.startsWith("pip")};
    LogReader reader(*trace);
    command.environment["RUST_LOG"] = "uv_resolver=debug";
    command.onLine = [&reader, earlier = command.onLine](const QString& line) {
        reader.read(line);
        if (earlier)
            earlier(line);
    };
    Outcome outcome = run(command, task);
    reader.finish(outcome.output.remove(logLines));
    return outcome;
}

} // namespace ts
