// What a setup.py states in literals, and in names that are bound to literals. It is never run.
#include "project/project.h"
#include "support/files.h"

#include <QDir>

namespace ts {
namespace {

struct PythonToken {
    QString text;
    qint64 line = 0;
    bool isString = false;

    bool is(const char* symbol) const { return !isString && text == symbol; }
    bool opens() const { return is("(") || is("[") || is("{"); }
    bool closes() const { return is(")") || is("]") || is("}"); }
};

QList<PythonToken> pythonTokens(const QString& source) {
    static const QRegularExpression token(
        R"re(#[^\n]*|[rRbBuUfF]{0,2}(?|"""(.*?)"""|'''(.*?)'''|"((?:[^"\\\n]++|\\.)*+)"|'((?:[^'\\\n]++|\\.)*+)')|\w+|[=!<>+]=|\S)re",
        QRegularExpression::DotMatchesEverythingOption);
    QList<PythonToken> tokens;
    qint64 line = 1;
    qsizetype counted = 0;
    for (const auto& match : token.globalMatch(source)) {
        line += QStringView(source).sliced(counted, match.capturedStart() - counted).count(u'\n');
        counted = match.capturedStart();
        const bool isString = match.hasCaptured(1);
        if (isString && !tokens.isEmpty() && tokens.last().isString)
            tokens.last().text += match.captured(1);
        else if (!match.captured().startsWith('#'))
            tokens << PythonToken{isString ? match.captured(1).replace("\\\"", "\"") : match.captured(), line,
                                  isString};
    }
    return tokens;
}

class SetupScript {
public:
    explicit SetupScript(const QString& path) : m_path(path), m_tokens(pythonTokens(readUserFile(path))) {
        QList<qsizetype> open;
        for (qsizetype i = 0; i < m_tokens.size(); ++i) {
            if (at(i).opens())
                open << i;
            else if (at(i).closes() && !open.isEmpty())
                m_ends[open.takeLast()] = i;
            else if (at(i + 1).is("=") || (at(i).isString && at(i + 1).is(":")))
                bind(i, open);
        }
    }

    /// Where the value of one of setup()'s arguments starts; -1 without one.
    qsizetype argument(const QString& name) const { return m_arguments.value(name, m_keywords.value(name, -1)); }

    QString text(qsizetype start) const {
        start = at(start).isString ? start : m_variables.value(at(start).text, -1);
        return at(start).isString ? at(start).text : QString();
    }

    bool mentions(const QRegularExpression& names) const {
        return std::ranges::any_of(m_tokens,
                                   [&](const PythonToken& t) { return !t.isString && t.text.contains(names); });
    }

    bool imports(const char* module) const {
        return std::ranges::adjacent_find(m_tokens, [&](const PythonToken& first, const PythonToken& second) {
                   return (first.is("import") || first.is("from")) && second.is(module);
               }) != m_tokens.end();
    }

    /// A sum of lists and of their names. For one that is computed, the requirements file that the script names.
    QList<Requirement> requirements(qsizetype start, bool mayGuess) const {
        QList<Requirement> lines;
        QSet<qsizetype> seen;
        bool isComputed = false;
        for (QList<qsizetype> terms{start}; start >= 0 && !terms.isEmpty();) {
            const qsizetype term = terms.takeFirst();
            if (seen.contains(term))
                continue;
            seen << term;
            const qsizetype next = m_ends.value(term, term) + 1;
            if (at(next).is("+"))
                terms << next + 1;
            if (m_variables.contains(at(term).text) && !at(term).isString && !at(next).is("(") && !at(next).is("["))
                terms << m_variables[at(term).text];
            else if (at(term).opens() && (at(term + 1).isString || next == term + 2))
                lines << literalsIn(term);
            else
                isComputed = true;
        }
        return isComputed && mayGuess ? lines + linesOfNamedFile() : lines;
    }

    QMap<QString, QList<Requirement>> extras(qsizetype start) const {
        start = m_variables.value(at(start).text, start);
        QMap<QString, QList<Requirement>> groups;
        start += at(start).is("dict") ? 1 : 0;
        for (qsizetype i = start + 1; i < m_ends.value(start); i = m_ends.value(i, i) + 1) {
            if ((at(i + 1).is(":") || at(i + 1).is("=")) && !at(i).text.contains(':'))
                groups[normalizedPackage(at(i).text)] = requirements(i + 2, false);
        }
        return groups;
    }

private:
    PythonToken at(qsizetype index) const { return m_tokens.value(index); }

    void bind(qsizetype name, const QList<qsizetype>& openBrackets) {
        if (openBrackets.isEmpty())
            m_variables[at(name).text] = name + 2;
        else
            (at(openBrackets.last() - 1).is("setup") ? m_arguments : m_keywords)[at(name).text] = name + 2;
    }

    QList<Requirement> literalsIn(qsizetype open) const {
        QList<Requirement> lines;
        for (qsizetype i = open + 1; i < m_ends.value(open); i = m_ends.value(i, i) + 1) {
            const bool standsAlone = (i == open + 1 || at(i - 1).is(",")) && (at(i + 1).is(",") || at(i + 1).closes());
            if (at(i).isString && standsAlone && !at(i).text.contains('{'))
                lines << parseRequirement(at(i).text, placeOf(m_path, at(i).line), QFileInfo(m_path).path());
        }
        return lines;
    }

    QList<Requirement> linesOfNamedFile() const {
        static const QRegularExpression name(R"((^|/)requirements(/(runtime|base|main|core))?\.(txt|in)$)");
        for (const PythonToken& token : m_tokens) {
            const QString file = QFileInfo(m_path).dir().filePath(token.text);
            if (token.isString && token.text.contains(name) && QFileInfo(file).isFile())
                return readRequirementFile(file).requirements;
        }
        return {};
    }

    QString m_path;
    QList<PythonToken> m_tokens;
    QHash<qsizetype, qsizetype> m_ends; ///< of each bracket that opens, the one that closes it
    QHash<QString, qsizetype> m_variables;
    QHash<QString, qsizetype> m_arguments; ///< of setup() itself
    QHash<QString, qsizetype> m_keywords;  ///< of any other call or dictionary, which may be passed on to setup()
};

} // namespace

void readSetupPy(const QString& path, Declaration& declaration) {
    static const QRegularExpression extension("^(ext_modules|rust_extensions|cffi_modules|cythonize|skbuild)$");
    const SetupScript script(path);
    declaration.isPackage = true;
    declaration.compiles |= script.mentions(extension);
    declaration.hasCuda |= script.mentions(QRegularExpression("^(CUDAExtension|CUDA_HOME)$"));
    declaration.needsTorchToBuild |= script.imports("torch");
    if (const QString python = script.text(script.argument("python_requires")); !python.isEmpty())
        declaration.python = python;
    if (declaration.name.isEmpty())
        declaration.name = normalizedPackage(script.text(script.argument("name")));
    declaration.requirements << script.requirements(script.argument("install_requires"), true);
    declaration.extras.insert(script.extras(script.argument("extras_require")));
}

} // namespace ts
