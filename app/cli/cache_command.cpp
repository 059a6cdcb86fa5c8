#include "cli/commands.h"

namespace ts::cli {
namespace {

int runCache(const Arguments& arguments, Console& console) {
    if (arguments.has("clear"))
        engine::clearCache();
    if (arguments.has("prune"))
        engine::pruneCache();
    if (arguments.has("clear-backups"))
        engine::clearBackups();
    if (arguments.has("move"))
        engine::moveCache(userPath(arguments.value("move")), console.task());
    const engine::Storage storage = engine::storage();
    QList<ListedEnvironment> ours = filtered(listKnownEnvironments(), &ListedEnvironment::isOurs);
    for (ListedEnvironment& env : ours) {
        env.measure();
        console.say(Text::tr("%1: %2").arg(nativePath(env.folder), formatBytes(env.bytes)));
    }
    console.say(storage.summary());
    console.say(
        Text::tr("To free space: --prune, --clear, --clear-backups, or “torchsetup remove” for an environment."));
    console.result({{"folder", nativePath(storage.cacheFolder)},
                    {"bytes", storage.cacheBytes},
                    {"storeBytes", storage.store.bytes},
                    {"unusedBytes", storage.store.unusedBytes},
                    {"backupBytes", storage.backupBytes},
                    {"environmentBytes", sumOf(ours, &ListedEnvironment::bytes)}});
    return ExitOk;
}

} // namespace

Command cacheCommand() {
    return {
        "cache",
        Text::tr("Show what environments, the download cache and the backups take, and free it."),
        {{"move", "DIR", Text::tr("keep the cache in this folder from now on")},
         {"prune", {}, Text::tr("delete the unpacked packages that no environment uses")},
         {"clear", {}, Text::tr("delete the downloads; environments keep working")},
         {"clear-backups", {}, Text::tr("delete the backups that undo keeps; earlier runs can then not be undone")}},
        runCache};
}

} // namespace ts::cli
