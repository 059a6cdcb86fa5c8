#include "project/requirement_file.h"

#include "model/wheel.h"
#include "support/files.h"
#include "support/mask.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace ts {
namespace {

constexpr int mostFiles = 100;
constexpr int mostLines = 20'000;

/// "cu118" from ".../whl/cu118". Of several it is the highest, which pip too prefers.
QString variantInPath(const QString& path, QString variant = {}) {
    static const QRegularExpression folder(R"([^/][/\\](cu\d{2,3}|cpu|xpu|rocm[\d.]+)(?=[/\\\s"']|$))");
    for (const auto& match : folder.globalMatch(path))
        variant = std::max(variant, match.captured(1));
    return variant;
}

/// Reads "torch[x]==1.12.1+cu113", "pytorch=1.12.1=py3.8_cuda11.3_0", "pytorch 1.12 *cpu*" or "pytorch[version='<2']".
void readNamed(Requirement& line, const QString& text) {
    static const QRegularExpression parts(R"(^([a-z0-9][\w.-]*)?\s*\(?(.*?)\)?$)");
    static const QRegularExpression brackets(R"(\[[^][]*\])");
    static const QRegularExpression key(R"([[,] ?(version|build) ?= ?(?|'([^']*)|"([^"]*)|([^],]*)))");
    static const QRegularExpression condaBuild(R"((?<=[\d*])[= ]([a-z0-9*][^\s,]*).*$)");
    static const QRegularExpression hiddenPin(R"(\b(py)?torch(vision|audio)? ?[=<>~])");
    const auto match = parts.match(text.toLower().remove(brackets));
    line.name = normalizedPackage(match.captured(1));
    if (line.name != "torch" && match.captured(2).contains(hiddenPin))
        refuseRequirements(Text::tr("%1: “%2” is not one requirement.").arg(line.place, text));
    QMap<QString, QString> fields{{"version", match.captured(2).remove(condaBuild)},
                                  {"build", condaBuild.match(match.captured(2)).captured(1)}};
    for (const auto& field : key.globalMatch(text))
        fields[field.captured(1)] = field.captured(2);
    line.specifier = fields["version"].remove(' ');
    if (QStringList{"pytorch", "pytorch-gpu", "pytorch-cpu"}.contains(line.name)) {
        line.variant = CondaPackage{.build = line.name + fields["build"]}.backend().tag();
        line.name = "torch";
    }
}

/// Reads a requirement in any form: by name, or as the address or path of a wheel, a conda package or source code.
void readRequirement(Requirement& line, QString text) {
    static const QRegularExpression channel(R"(^[^[\s]*::)");
    static const QRegularExpression location(R"(^\.|^[^[]*[/\\]|@|\.(whl|zip|gz|bz2|conda)$)");
    static const QRegularExpression fileName(R"(([^/\\?#@"'[]*+)["']?(?:[?#[].*)?$)");
    static const QRegularExpression name(R"((?|^([\w.-]++)(?:\[.*\])? ?@ ?(?![\w.-]+:\w)|[#&]egg=([\w.-]+)))");
    // A semicolon may also be part of an address.
    const qsizetype semicolon = (text + ';').indexOf(';', std::max(text.lastIndexOf('/'), text.lastIndexOf('@')) + 1);
    line.marker = text.mid(semicolon + 1).trimmed();
    text = text.left(semicolon).trimmed().remove(channel);
    const QString file = fileName.match(text.right(2000)).captured(1).trimmed();
    if (const auto wheel = WheelName::parse(file)) {
        readNamed(line, wheel->package + "==" + wheel->fullVersion);
        line.variant = variantInPath(text.section('/', -3));
    } else if (const CondaPackage conda = CondaPackage::parse(file); !conda.name.isEmpty()) {
        readNamed(line, conda.name + "==" + conda.version + '=' + conda.build);
    } else if (text.contains(location)) {
        line.name = normalizedPackage(name.match(text).captured(1));
        line.location = maskCredentials(text);
    } else {
        readNamed(line, text);
    }
}

class Reader {
public:
    RequirementFile result;

    void readFile(const QString& path, bool constraints) {
        static const QRegularExpression yaml(R"((?mi)^["']?dependencies["']?\s*:)");
        static const QRegularExpression comment(R"((^|\s)#.*)");
        const QString identity = QFileInfo(path).canonicalFilePath();
        if (m_open.contains(identity))
            refuseRequirements(Text::tr("%1 includes itself.").arg(nativePath(path)),
                               Text::tr("Remove the -r or -c line that leads back to it."));
        if (m_files.contains({identity, constraints}))
            return;
        m_files.insert({identity, constraints});
        m_open << identity;
        const QString text = readUserFile(path).normalized(QString::NormalizationForm_KC);
        if (text.contains(yaml)) {
            readEnvironment(text, path);
        } else {
            QString joined;
            int number = 0;
            for (QString line : (text + '\n').split('\n')) {
                ++number;
                if (joined += line.remove(comment); joined.endsWith('\\'))
                    joined.chop(1);
                else
                    readLine(std::exchange(joined, {}), path, number, constraints);
            }
        }
        m_open.removeLast();
    }

private:
    void readEnvironment(QString text, const QString& path) {
        // An anchored node is read once, however many aliases it has.
        QSet<std::pair<int, int>> seen;
        const auto isNew = [&](const YAML::Node& node) {
            const qsizetype before = seen.size();
            seen.insert({node.Mark().pos, node.Type()});
            return seen.size() > before;
        };
        const auto read = [&](const YAML::Node& node, const std::string& key = {}) {
            readLine(QString::fromStdString(key + ' ' + node.Scalar()), path, node.Mark().line + 1, false);
        };
        try {
            for (const auto& section : YAML::Load(text.replace('\t', "  ").toStdString())) {
                if (qstricmp(section.first.Scalar().c_str(), "dependencies") != 0 || !isNew(section.second))
                    continue;
                if (section.second.IsMap())
                    throw YAML::BadConversion(section.second.Mark());
                for (const YAML::Node& entry : section.second) {
                    if (!isNew(entry))
                        continue;
                    read(entry);
                    for (const auto& pair : entry.IsMap() ? entry : YAML::Node()) {
                        read(pair.second, pair.first.Scalar());
                        for (const YAML::Node& line :
                             pair.second.IsSequence() && isNew(pair.second) ? pair.second : YAML::Node()) {
                            if (isNew(line))
                                read(line);
                        }
                    }
                }
            }
        } catch (const YAML::Exception& error) {
            refuseRequirements(
                Text::tr("%1 is not valid YAML near line %2.").arg(nativePath(path), error.mark.line + 1));
        }
    }

    void readLine(QString text, const QString& path, int number, bool constraints) {
        static const QRegularExpression option(R"((?:^| )(-[a-z]|--[a-z-]+)[ =]*(.*))");
        static const QRegularExpression quoting(R"(^["']|["']$|^file:(//)?|\\(?= ))");
        text = text.simplified();
        if (text.isEmpty() || text == "@EXPLICIT")
            return;
        if (++m_lines > mostLines || m_files.size() > mostFiles)
            refuseRequirements(Text::tr("%1 is past the limit of %2 files or %3 requirements.")
                                   .arg(nativePath(path), mostFiles, mostLines),
                               Text::tr("Check that it is the right file."));
        const auto match = option.match(text);
        const QString flag = match.captured(1);
        const bool isConstraintFile = flag == "-c" || flag == "--constraint";
        if (match.capturedStart() == 0 && (isConstraintFile || flag == "-r" || flag == "--requirement")) {
            readFile(QFileInfo(path).dir().filePath(match.captured(2).remove(quoting)), isConstraintFile);
            return;
        }
        if (flag == "-e" || flag == "--editable") {
            text = match.captured(2);
        } else if (match.hasMatch()) {
            // Of the remaining options, only those for an index or for find-links hold an address.
            result.indexVariant = variantInPath(match.captured(2), result.indexVariant);
            text.truncate(match.capturedStart());
        }
        result.requirements << Requirement{Text::tr("%1, line %2").arg(nativePath(path), number), constraints};
        readRequirement(result.requirements.last(), text);
    }

    QStringList m_open;
    QSet<std::pair<QString, bool>> m_files;
    int m_lines = 0;
};

} // namespace

RequirementFile readRequirementFile(const QString& path) {
    Reader reader;
    reader.readFile(path, false);
    return reader.result;
}

void refuseRequirements(const Text& message, const Text& advice) {
    throw Error::usage("bad-requirements", message, advice);
}

} // namespace ts
