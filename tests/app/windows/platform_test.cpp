#include "harness.h"
#include "platform/platform.h"
#include "platform/windows/win32.h"
#include "support/files.h"
#include "support/process.h"

#include <QThreadPool>

using namespace ts;

class PlatformTest : public QObject {
    Q_OBJECT

private slots:
    void describesWindows() {
        Machine machine;
        platform::describeSystem(machine);
        QVERIFY(machine.osVersion == "10" || machine.osVersion == "11");
        QVERIFY(platform::displayDevices());
        QVERIFY(platform::defaultEnvFolder().size() <= platform::longestEnvPath);
    }

    void readsTheRuntimeBesideAPython() {
        QVERIFY(platform::vcRuntimeIn(QFileInfo(test::python()).path()) >= Version(14, 40));
        QVERIFY(platform::vcRuntimeIn(QDir::tempPath()).isNull());
    }

    void theStoresStubIsNeverACandidate() {
        qputenv("PATH", R"(C:\Users\a\AppData\Local\Microsoft\WindowsApps;"C:\Tools";.)");
        const QStringList candidates = platform::pythonCandidates();
        QCOMPARE(candidates.first(), "C:/Tools/python.exe");
        QVERIFY(candidates.filter("WindowsApps").isEmpty());
        QVERIFY(candidates.contains(test::python())); // from the registry
    }

    void librariesBesideTheProgramAreNotLoaded() {
        const QString planted = QCoreApplication::applicationDirPath() + "/planted.dll";
        QFile::remove(planted);
        QVERIFY(QFile::copy(QFileInfo(test::python()).path() + "/vcruntime140.dll", planted));
        const bool loaded = LoadLibraryW(L"planted.dll") != nullptr;
        QFile::remove(planted);
        QVERIFY(!loaded);
    }

    void anUnsignedFileHasNoPublisher() {
        QVERIFY(!platform::trustedPublisher(QCoreApplication::applicationFilePath()));
    }

    void theShortcutOpensATerminalInTheEnvironment() {
        const QTemporaryDir folder;
        const QString env = folder.filePath("我的 env (1)");
        makeFolder(env);
        QVERIFY(platform::createShortcut(env));
        const QString path = platform::shortcutPath(env);
        const QString target = QFileInfo(path).symLinkTarget();
        const QByteArray bytes = readFile(path);
        QFile::remove(path);
        QVERIFY(target.endsWith("cmd.exe", Qt::CaseInsensitive));
        for (const QString& text : {nativePath(env), QString(R"(Scripts\activate.bat)")})
            QVERIFY(bytes.contains(QByteArrayView(reinterpret_cast<const char*>(text.utf16()), text.size() * 2)));
    }

    // A venv's activate.bat holds its folder's name unquoted.
    void aFolderThatCmdWouldReadIsPutOnPathInstead() {
        QCOMPARE(platform::activationCommand("C:/a & b"),
                 R"(set "PATH=C:\a & b;C:\a & b\Library\bin;C:\a & b\Scripts;%PATH%")");
    }

    void theTerminalActivatesTheEnvironment() {
        const QTemporaryDir folder;
        const QString env = folder.filePath("我的 env (1)");
        writeFile(env + "/Scripts/activate.bat", "@echo active> mark\r\nexit\r\n");
        QVERIFY(platform::openTerminal(env));
        QTRY_COMPARE_WITH_TIMEOUT(readFile(env + "/mark").trimmed(), "active", 30'000);
    }

    void manyShortChildrenAllReportTheirEnd() {
        constexpr int workers = 4;
        constexpr int rounds = 60;
        std::atomic<int> reported = 0;
        QThreadPool pool;
        pool.setMaxThreadCount(workers);
        for (int child = 0; child < workers * rounds; ++child)
            pool.start([&] { reported += run({"cmd", {"/c", "exit", "7"}}, {}).exitCode == 7 ? 1 : 0; });
        pool.waitForDone();
        QCOMPARE(reported.load(), workers * rounds);
    }
};

TS_TEST_MAIN(PlatformTest, QCoreApplication)
#include "platform_test.moc"
