#include "wizard/home/home_model.h"
#include "wizard/window.h"

#include <QApplication>
#include <QTimer>

#include <array>
#include <cstdlib>

namespace ts::wizard {
namespace {

/// Says it in the terminal, or in a window where the program was started without one.
void tell(const Text& message, const QString& text, platform::Stream stream) {
    platform::write(stream, message.str() + '\n' + text);
    if (platform::os() == Os::Windows) {
        showTextDialog(nullptr, message, text);
        QApplication::exec();
    }
}

/// True on a server, where Qt would abort with advice to reinstall the program.
bool lacksDisplay() {
    return platform::os() == Os::Linux &&
           std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
}

int refuseWithoutDisplay(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    chooseLanguage(QCoreApplication::arguments().mid(1));
    tell(Text::tr("There is no display for the window. In a terminal, “torchsetup install” does the same."), {},
         platform::Stream::Err);
    return ExitUsage;
}

int runWizard(const QStringList& given) {
    const QStringList words = withResumedFlags(given);
    chooseLanguage(words);
    log::start();
    applyLook();
    try {
        const QList<Option> options = QList{envOption(), fromOption()} + choiceOptions() + commonOptions();
        const Arguments arguments(words, options);
        if (arguments.has("help") || arguments.has("version")) {
            tell(QString("TorchSetup " TORCHSETUP_VERSION),
                 arguments.has("help") ? describeOptions(options) : QString(), platform::Stream::Out);
            return ExitOk;
        }
        Request request = arguments.request();
        request.bundle = arguments.has("from") ? userPath(arguments.value("from"))
                                               : bundle::findBeside(QApplication::applicationDirPath());
        // Any choice on the command line, and a bundle, mean that the user has come to install.
        const auto isGiven = [&](const Option& option) { return option.name != "proxy" && arguments.has(option.name); };
        const bool hasErrand =
            !request.bundle.isEmpty() || std::ranges::any_of(QList{envOption()} + choiceOptions(), isGiven);
        const QList<ListedEnvironment> known = listKnownEnvironments();
        const bool opensHome = !hasErrand && !known.isEmpty();
        if (opensHome)
            request.envDir = engine::freeEnvFolder();
        State state(arguments.catalog(),
                    arguments.has("profile") ? request : bundle::startingRequest(request, request.bundle));
        if (arguments.has("proxy"))
            state.chooseProxy(arguments.value("proxy"));
        HomeModel::of(state).show(known);
        Window window(state, opensHome ? HomePage : Welcome);
        if (given.contains("--resume"))
            window.go(InstallPage);
        else if (arguments.has("project"))
            window.go(ProjectPage);
        window.show();
        // The scan starts every Python on the PC, which would hold the first picture up.
        QTimer::singleShot(std::chrono::milliseconds(100), &state, &State::scan);
        QApplication::exec();
        const auto& run = state.result();
        if (state.installError() || state.isInstalling() || (run && run->verification && !run->verification->ok))
            return ExitFailed;
        return run && run->restartNeeded ? ExitRestart : ExitOk;
    } catch (const Error& error) {
        tell(error.message + error.advice, {}, platform::Stream::Err);
        return error.exitCode;
    }
}

} // namespace
} // namespace ts::wizard

int main(int argc, char** argv) {
    ts::platform::harden();
    if (const auto code = ts::runDriverQueryIfAsked(argc, argv))
        return *code;
    if (ts::wizard::lacksDisplay())
        return ts::wizard::refuseWithoutDisplay(argc, argv);
    const int code = [&] {
        const QApplication application(argc, argv);
        return ts::wizard::runWizard(QApplication::arguments().mid(1));
    }();
    // All our work has ended. Under Wine, the static Qt's global destructors can wait for ever after a window was
    // shown.
    std::_Exit(code);
}
