#include "project/requirement_file.h"

#include "model/wheel.h"
#include "support/credentials.h"
#include "support/files.h"
#include "support/mask.h"

#include <QDir>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace ts {
namespace {

constexpr int mostFiles = 100;
constexpr int mostLines = 20'000;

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
    line.condaBuild = fields["build"];
    if (QStringList{"pytorch", "pytorch-gpu", "pytorch-cpu"}.contains(line.name)) {
        line.variant = CondaPackage{.build = line.name + fields["build"]}.backend().tag();
        line.name = "torch";
    }
}

/// What is left of "name[extra] @ address" or "./folder[extra]" for pip to build or download.
QString addressIn(QString text) {
    static const QRegularExpression around(
        R"(^[\w.-]++(?:\[[^]]*\])? ?@ ?(?![\w.-]+:\w)|\[[\w, .-]*\]["']?$|^["']|["']$)");
    return credentials::detach(text.remove(around));
}

/// Reads a requirement in any form: by name, or as the address or path of a wheel, a conda package or source code.
void readRequirement(Requirement& line, QString text) {
    static const QRegularExpression channel(R"(^[^[\s]*::)");
    static const QRegularExpression location(R"(^\.|^[^[]*[/\\]|@|\.(whl|zip|gz|bz2|conda)$)");
    static const QRegularExpression fileName(R"(([^/\\?#@"'[]*+)["']?(?:[?#[].*)?$)");
    static const QRegularExpression name(R"((?|^([\w.-]++)(?:\[.*\])? ?@ ?(?![\w.-]+:\w)|[#&]egg=([\w.-]+)))");
    static const QRegularExpression extras(R"(\[([\w, .-]*)\])");
    // A semicolon may also be part of an address.
    const qsizetype semicolon = (text + ';').indexOf(';', std::max(text.lastIndexOf('/'), text.lastIndexOf('@')) + 1);
    line.marker = text.mid(semicolon + 1).trimmed();
    text = text.left(semicolon).trimmed().remove(channel);
    const QString file = fileName.match(text.right(2000)).captured(1).trimmed();
    line.extras = normalizedPackage(extras.match(text).captured(1)).remove(' ').split(',', Qt::SkipEmptyParts);
    if (const auto wheel = WheelName::parse(file)) {
        line.address = addressIn(text);
        readNamed(line, wheel->package + "==" + wheel->fullVersion);
        line.variant = variantInPath(text.section('/', -3));
    } else if (const CondaPackage conda = CondaPackage::parse(file); !conda.name.isEmpty()) {
        readNamed(line, conda.name + "==" + conda.version + '=' + conda.build);
        line.isConda = true;
    } else if (text.contains(location)) {
        line.name = normalizedPackage(name.match(text).captured(1));
        line.location = maskCredentials(text);
        line.address = addressIn(text);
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
        result.included << identity;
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
        const auto read = [&](const YAML::Node& node, bool isConda, const std::string& key = {}) {
            readLine(QString::fromStdString(key + ' ' + node.Scalar()), path, node.Mark().line + 1, false, isConda);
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
                    read(entry, true);
                    for (const auto& pair : entry.IsMap() ? entry : YAML::Node()) {
                        read(pair.second, true, pair.first.Scalar());
                        for (const YAML::Node& line :
                             pair.second.IsSequence() && isNew(pair.second) ? pair.second : YAML::Node()) {
                            if (isNew(line))
                                read(line, false);
                        }
                    }
                }
            }
        } catch (const YAML::Exception& error) {
            refuseRequirements(
                Text::tr("%1 is not valid YAML near line %2.").arg(nativePath(path), error.mark.line + 1));
        }
    }

    void readLine(QString text, const QString& path, int number, bool constraints, bool isConda = false) {
        static const QRegularExpression hash(R"(--hash[= ]sha256:(\w+))");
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
        Requirement line{.place = placeOf(path, number),
                         .isConstraint = constraints,
                         .folder = QFileInfo(path).path(),
                         .isEditable = flag == "-e" || flag == "--editable",
                         .isConda = isConda};
        for (const auto& one : hash.globalMatch(text))
            line.hashes << one.captured(1).toLower();
        noteIndexes(text, line.folder);
        if (line.isEditable) {
            text = match.captured(2);
        } else if (match.hasMatch()) {
            // Of the remaining options, only those for an index or for find-links hold an address.
            result.indexVariant = variantInPath(match.captured(2), result.indexVariant);
            text.truncate(match.capturedStart());
        }
        readRequirement(line, text);
        result.requirements << line;
    }

    void noteIndexes(const QString& text, const QString& folder) {
        static const QRegularExpression option(
            R"re((?:^| )(?:(-i|--index-url|--extra-index-url)|-f|--find-links)[ =]*(?|"([^"]+)"|'([^']+)'|(\S+)))re");
        for (const auto& match : option.globalMatch(text)) {
            const QString place = credentials::detach(match.captured(2));
            (match.hasCaptured(1) ? result.indexes : result.findLinks)
                << (place.contains("://") ? place : QDir::cleanPath(QDir(folder).filePath(place)));
        }
    }

    QStringList m_open;
    QSet<std::pair<QString, bool>> m_files;
    int m_lines = 0;
};

} // namespace

QString variantInPath(const QString& path, QString variant) {
    static const QRegularExpression folder(R"([^/][/\\](cu\d{2,3}|cpu|xpu|rocm[\d.]+)(?=[/\\\s"']|$))");
    for (const auto& match : folder.globalMatch(path))
        variant = std::max(variant, match.captured(1));
    return variant;
}

Text placeOf(const QString& path, qint64 line) {
    return Text::tr("%1, line %2").arg(nativePath(path), line);
}

Requirement parseRequirement(const QString& text, const Text& place, const QString& folder) {
    static const QRegularExpression editable("^(-e|--editable)[ =]+");
    Requirement line{.place = place, .folder = folder, .isEditable = text.trimmed().contains(editable)};
    readRequirement(line, text.simplified().remove(editable));
    return line;
}

RequirementFile readRequirementFile(const QString& path) {
    Reader reader;
    reader.readFile(path, false);
    return reader.result;
}

void refuseRequirements(const Text& message, const Text& advice) {
    throw Error::usage("bad-requirements", message, advice);
}

} // namespace ts
