#include "options/options.h"
#include "support/credentials.h"
#include "support/files.h"

#include <QRegularExpression>

namespace ts {

QList<Option> projectOptions() {
    return {{"project", "PATH",
             Text::tr("install all that a project's folder or dependency file needs, by default into its .venv")},
            {"extra", "NAME", Text::tr("an optional group of that project; may be repeated")},
            {"preset", "NAME", Text::tr("a set of packages: notebook, d2l or huggingface; may be repeated")},
            {"with", "REQUIREMENT", Text::tr("one more package, as pip spells it; may be repeated")},
            {"without", "NAME", Text::tr("pass over the project's lines for this package; may be repeated")},
            {"as-of", "DATE", Text::tr("prefer the releases of that day for what is not pinned")},
            {"build", "NAME", Text::tr("compile this package where it has no wheel; may be repeated")},
            {"third-party", "NAME", Text::tr("take this add-on as somebody else's build; may be repeated")},
            {"trust-project", {}, Text::tr("ask the indexes that the project adds already while planning")}};
}

QDate parseDay(const QString& text) {
    static const QRegularExpression parts(R"(^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(T.*)?$)");
    const auto match = parts.match(text.trimmed());
    const QDate day(match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt());
    if (!day.isValid())
        throw Error::usage("usage", Text::tr("“%1” is not a date.").arg(text), Text::tr("Write it like 2023-06-01."));
    return day;
}

ProjectRequest projectRequest(const Arguments& arguments) {
    const auto names = [&](const QString& flag) {
        static const QRegularExpression separator(R"([,，\s]+)");
        return mapped(arguments.values(flag).join(',').split(separator, Qt::SkipEmptyParts), normalizedPackage);
    };
    ProjectRequest request{.path = userPath(arguments.value("project")),
                           .extras = names("extra"),
                           .asOf = arguments.has("as-of") ? parseDay(arguments.value("as-of")) : QDate(),
                           .with = arguments.values("with") + mapped(arguments.operands(), credentials::detach),
                           .presets = names("preset"),
                           .without = names("without"),
                           .build = names("build"),
                           .thirdParty = names("third-party"),
                           .isTrusted = arguments.has("trust-project")};
    for (const QString flag : {"extra", "without", "as-of", "build", "third-party"}) {
        if (arguments.has(flag) && !request.isGiven())
            throw Error::usage("usage", Text::tr("--%1 needs --project, --preset or --with.").arg(flag),
                               Text::tr("Add --help to see the commands and flags."));
    }
    if (arguments.has("project") && arguments.has("requirements"))
        throw Error::usage("usage", Text::tr("--project and --requirements cannot be used together."),
                           Text::tr("--project installs all that a file names, and --requirements only its PyTorch."));
    return request;
}

} // namespace ts
