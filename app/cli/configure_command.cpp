#include "cli/commands.h"
#include "model/json.h"

namespace ts::cli {
namespace {

int runConfigure(const Arguments& arguments, Console& console) {
    const QString env = arguments.env();
    EnvironmentSettings settings = readEnvironment(env).settings();
    if (arguments.has("guard"))
        settings.guard = arguments.list("guard", {"on", "off"}).contains("on");
    if (const QString mirror = arguments.value("hub-mirror").toLower(); mirror == "on")
        settings.hubMirror = engine::usualHubMirror(*arguments.catalog());
    else if (!mirror.isEmpty())
        settings.hubMirror = mirror == "off" ? QString() : arguments.url("hub-mirror");
    if (arguments.has("index-url"))
        settings.index = settings.indexUrl =
            arguments.value("index-url") == "default" ? QString() : arguments.url("index-url");
    for (const Text& line : engine::describeSettings(env, settings))
        console.say("- " + line.str());
    if (!arguments.has("yes"))
        console.confirm(Text::tr("Go ahead?"));
    engine::exclusively([&] { engine::configure(env, settings, console.task()); });
    console.say(
        Text::tr("The settings are saved. A terminal that is open already must activate the environment again."));
    console.result({{"ok", true},
                    {"guard", settings.guard},
                    {"index", json::orNull(settings.index)},
                    {"hubMirror", json::orNull(settings.hubMirror)},
                    {"kernel", json::orNull(kernelTitle(env))}});
    return ExitOk;
}

} // namespace

Command configureCommand() {
    return {"configure",
            Text::tr("Set an environment's guard and mirrors, and show it to Jupyter and the editors."),
            {envOption(),
             yesOption(),
             {"guard", "on|off", Text::tr("whether pip and uv are kept from replacing PyTorch")},
             {"hub-mirror", "on|off|URL", Text::tr("take Hugging Face's models from a third party's mirror")},
             {"index-url", "URL|default", Text::tr("the index for pip and uv in this environment")}},
            runConfigure};
}

} // namespace ts::cli
