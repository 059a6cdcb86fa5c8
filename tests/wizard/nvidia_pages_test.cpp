#include "harness.h"
#include "options/options.h"
#include "platform/platform.h"
#include "platform/variables.h"
#include "screen.h"
#include "support/files.h"
#include "support/language.h"
#include "support/zip.h"
#include "wizard/widgets/look.h"
#include "wizard/window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QSettings>
#include <QTreeWidget>

using namespace ts;
using namespace ts::wizard;

class NvidiaPagesTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

    template <typename Widget> static Widget* shown(QWidget& window, const char* name) {
        return test::shownIn<Widget>(window, name).value(0);
    }

    static void keepPicture(QWidget& window, const QString& name) {
        QCoreApplication::processEvents();
        test::keepPicture(window, "full-profile", name);
    }

    static void drop(Window& window, const QString& file) {
        QWidget* page = test::areaOf(window)->widget();
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent event({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(page, &enter);
        QApplication::sendEvent(page, &event);
    }

private slots:
    void aDroppedArchiveIsInstalledAfterTheTermsAndUndone() {
        applyLook();
        language::use(qEnvironmentVariable("TORCHSETUP_TEST_LANGUAGE", "en"));
        test::Mirrors mirrors;
        mirrors.publish(0);
        const QString url = mirrors.serve();
        const QTemporaryDir folder;
        qputenv("HOME", QFile::encodeName(folder.path()));
        const QString root = folder.filePath("CUDA");
        writeFile(root + "/version.txt", "CUDA Version 12.6.3");
        writeFile(root + "/bin/readme", {});
        const QString library = platform::os() == Os::Windows ? "bin/cudnn64_9.dll" : "lib64/libcudnn.so.9";
        writeFile(folder.filePath("cudnn_cuda12.zip"),
                  zipOf({{"include/cudnn.h", "#define CUDNN_MAJOR 9\n"}, {library, "x"}}));
        writeFile(folder.filePath("notes.zip"), "not an archive");
        const auto variables = platform::storedVariables(StoredVariable::Scope::User);

        State state(std::make_shared<const Catalog>(Catalog::load()), {.envDir = folder.filePath("env"),
                                                                       .pythonPath = test::python(),
                                                                       .indexUrl = url + "/simple",
                                                                       .torchIndexUrl = url + "/whl/cpu",
                                                                       .nvidia = {.cudaRoot = root}});
        state.scan();
        Window window(state);
        window.show();
        window.go(CudnnPage);
        drop(window, folder.filePath("notes.zip"));
        QTRY_VERIFY_WITH_TIMEOUT(!state.isPlanning(), patience);
        QCOMPARE(state.obstacle().value_or(Error({}, {}, {})).code, "bad-archive");
        keepPicture(window, "refused");
        drop(window, folder.filePath("cudnn_cuda12.zip"));
        QTRY_VERIFY_WITH_TIMEOUT(state.canInstall(), patience);
        for (const PageId page : {DriverPage, CudaPage, CudnnPage, VariablesPage}) {
            window.go(page);
            keepPicture(window, QString::number(page));
        }
        QVERIFY(shown<QAbstractButton>(window, "fullProfile") == nullptr);
        QVERIFY(!shown<QTreeWidget>(window, "variables")
                     ->findItems(nativePath(root + "/bin"), Qt::MatchEndsWith, 2)
                     .isEmpty());

        window.go(InstallPage);
        keepPicture(window, "terms");
        QVERIFY(!shown<QAbstractButton>(window, "main")->isEnabled());
        shown<QAbstractButton>(window, "acceptTerms")->click();
        shown<QAbstractButton>(window, "main")->click();
        QTRY_VERIFY_WITH_TIMEOUT(!state.isInstalling() && !state.isTendingCache(), patience);
        QCOMPARE(state.installError().value_or(Error({}, {}, {})).message.english(), "");
        QVERIFY(QFile::exists(root + '/' + library));

        window.go(InstallPage);
        QVERIFY(shown<QAbstractButton>(window, "undo") != nullptr);
        shown<QAbstractButton>(window, "undo")->click();
        auto* confirm = window.findChild<QAbstractButton*>("confirm");
        QTRY_VERIFY_WITH_TIMEOUT(confirm->isEnabled(), patience);
        keepPicture(*confirm->window(), "undo");
        confirm->click();
        QTRY_VERIFY_WITH_TIMEOUT(confirm->isEnabled(), patience);
        QVERIFY2(confirm->isHidden(), qPrintable(test::labelsIn(*confirm->window())));
        QVERIFY(!QFile::exists(root + '/' + library));
        QVERIFY(!QFile::exists(folder.filePath("env")));
        QVERIFY(platform::storedVariables(StoredVariable::Scope::User) == variables);
    }

    void theCompilerGetsAFolderThatItCanUse() {
        test::useNvml("560.94;12060;NVIDIA GeForce RTX 3060|8.6|2504");
        test::Mirrors mirrors;
        mirrors.publish(0);
        const QString url = mirrors.serve();
        const QTemporaryDir folder;
        qputenv("HOME", QFile::encodeName(folder.path()));
        State state(std::make_shared<const Catalog>(Catalog::load()), {.envDir = folder.filePath("R&D"),
                                                                       .pythonPath = test::python(),
                                                                       .indexUrl = url + "/simple",
                                                                       .torchIndexUrl = url + "/whl/cu126"});
        state.scan();
        Window window(state);
        window.show();
        window.go(CudaPage);
        const auto press = [&](const char* name) {
            QTRY_VERIFY_WITH_TIMEOUT(state.machine() != nullptr && !state.isPlanning(), patience);
            QTRY_VERIFY(shown<QAbstractButton>(window, name) != nullptr);
            shown<QAbstractButton>(window, name)->click();
            QTRY_VERIFY_WITH_TIMEOUT(!state.isPlanning(), patience);
        };
        press("fullProfile");
        QCOMPARE(state.plan()->step("compiler").action, Action::Manual);
        keepPicture(window, "unfit-folder");
        press("useOfferedFolder");
        QVERIFY(state.request().envDir.endsWith("/torch-env"));
        QCOMPARE(state.plan()->step("compiler").action, Action::Install);
        keepPicture(window, "compiler");
        press("wheelsRoute");
        QCOMPARE(state.obstacle().value_or(Error({}, {}, {})).code, "no-such-route");
        press("archivesRoute");
        press("fetchCompiler");
        QVERIFY(state.canInstall());
        QVERIFY(flagsFor(state.request()).contains("--host-compiler=installed"));
        test::useNvml({});
    }

    void aVirtualGpuIsOfferedNoPublicDriver() {
        for (const auto& [card, isOffered] : {std::pair("NVIDIA A10", true), {"NVIDIA A10-4Q", false}}) {
            test::useNvml(QString("535.183;12020;%1|8.6|2236").arg(card));
            const QTemporaryDir folder;
            test::Mirrors mirrors;
            const QString url = mirrors.serve();
            State state(std::make_shared<const Catalog>(Catalog::load()),
                        {.envDir = folder.filePath("env"), .indexUrl = url, .torchIndexUrl = url});
            state.scan();
            Window window(state);
            window.show();
            window.go(DriverPage);
            QTRY_VERIFY_WITH_TIMEOUT(state.machine() != nullptr && !state.isPlanning(), patience);
            QTRY_COMPARE(shown<QWidget>(window, "driverSite") != nullptr, isOffered);
            QCOMPARE(shown<QWidget>(window, "updateDriver") != nullptr, isOffered);
        }
        test::useNvml({});
    }

    void choicesSurviveARestart() {
        const QStringList flags{"--env=" + QDir::tempPath() + "/我的 env",
                                "--torch=2.7",
                                "--variant=cu126",
                                "--manager=venv",
                                "--mirror=nju",
                                "--profile=full",
                                "--cuda-components=compiler,tools",
                                "--cudnn-layout=subfolder"};
        const Request request =
            Arguments(flags + QStringList{"--update-driver"}, choiceOptions() << envOption()).request();
        QCOMPARE(flagsFor(request), flags);
        QCOMPARE(resumeAfterRestart(request, "/catalog.json"), platform::os() == Os::Windows);
        if (platform::os() == Os::Windows) {
            QSettings once(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\RunOnce)",
                           QSettings::NativeFormat);
            const QString command = once.value("TorchSetup").toString();
            once.remove("TorchSetup");
            QVERIFY(command.endsWith(".exe\" --resume"));
        }
        QCOMPARE(withResumedFlags({"--resume"}).mid(0, flags.size()), flags);
        QVERIFY(withResumedFlags({"--resume"}).contains("--catalog=/catalog.json"));
        const Arguments withPassword({"--index-url=https://li:a/b c@index.test/simple"}, choiceOptions());
        QVERIFY(flagsFor(withPassword.request()).contains("--index-url=https://index.test/simple"));
    }
};

TS_TEST_MAIN(NvidiaPagesTest, QApplication)
#include "nvidia_pages_test.moc"
