#include "engine/environments.h"

#include "env/guard.h"
#include "env/target.h"
#include "probe/environment.h"

#include <QDir>

namespace ts::engine {

QList<Text> describeSettings(const QString& env, const EnvironmentSettings& settings) {
    const Environment found = readEnvironment(env);
    if (found.kind == Environment::Kind::None)
        throw noSuchEnvironment(env);
    QList<Text> lines{
        settings.guard && canBeGuarded(found.kind)
            ? Text::tr("pip and uv may not replace this environment's PyTorch.")
            : Text::tr(
                  "pip and uv may replace this environment's PyTorch, even with a build that cannot use the GPU.")};
    if (!settings.index.isEmpty())
        lines << Text::tr("They take packages from %1.").arg(settings.index);
    return lines << (settings.hubMirror.isEmpty()
                         ? Text::tr("Models come from Hugging Face itself.")
                         : Text::tr("Models come from %1. A third party runs it, not Hugging Face: it sees what you "
                                    "download, gets "
                                    "your token if you are signed in, and could send other files than the real ones.")
                               .arg(settings.hubMirror));
}

void configure(const QString& env, const EnvironmentSettings& settings, const Task& task) {
    Transaction transaction(Transaction::newRun(), env, true, task);
    const Environment found = readEnvironment(env);
    try {
        writeSettings(found, settings, transaction);
        introduceToEditors(found, transaction, task);
    } catch (...) {
        transaction.rollBack(task);
        throw;
    }
    transaction.commit();
    journal::rememberEnvironment(env, found.isOurs());
}

QString usualHubMirror(const Catalog& catalog) {
    return catalog.sections["hubMirror"]["url"].toString();
}

QString freeEnvFolder() {
    QString folder = platform::defaultEnvFolder();
    for (int number = 2; !QDir(folder).isEmpty(); ++number)
        folder = platform::defaultEnvFolder() + '-' + QString::number(number);
    return folder;
}

} // namespace ts::engine
