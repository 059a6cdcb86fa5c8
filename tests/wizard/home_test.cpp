// An environment's whole life in the window. It runs on stand-ins, or with TORCHSETUP_TEST_REAL_TORCH=VERSION on the
// real packages of the developer's own index.
#include "harness.h"
#include "screen.h"
#include "wizard/home/home_model.h"
#include "wizard/window.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTreeWidget>

using namespace ts;
using namespace ts::wizard;

class HomeTest : public QObject {
    Q_OBJECT

    const QString realTorch = qEnvironmentVariable("TORCHSETUP_TEST_REAL_TORCH");
    const int patience = realTorch.isEmpty() ? 240'000 : 1'500'000;
    test::Mirrors mirrors;
    std::unique_ptr<QTemporaryDir> folder;
    std::unique_ptr<State> state;
    std::unique_ptr<Window> window;

    QString env() const { return folder->filePath("课程"); }
    QString text() const { return test::textOf(*window); }
    QWidget* front() const {
        return QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : window.get();
    }
    template <typename Widget> Widget* shown(const char* name) const {
        const auto found = test::shownIn<Widget>(*front(), name);
        if (found.isEmpty())
            qFatal("%s is not shown: %s", name, qPrintable(test::labelsIn(*front())));
        return found.first();
    }
    void settle() {
        const HomeModel& home = HomeModel::of(*state);
        const auto isIdle = [&] {
            return !state->isPlanning() && !state->isTendingCache() && !state->isInstalling() && !home.isBusy() &&
                   !home.isLoading() && (front() == window.get() || shown<QAbstractButton>("close")->isEnabled());
        };
        QCoreApplication::processEvents();
        QTRY_VERIFY_WITH_TIMEOUT(isIdle(), patience);
    }
    void click(const char* name) {
        QVERIFY2(shown<QAbstractButton>(name)->isEnabled(), qPrintable(name + (": " + test::labelsIn(*front()))));
        shown<QAbstractButton>(name)->click();
        settle();
    }
    void picture(const QString& name) { test::keepPicture(*front(), "home", name); }
    void answer(const char* button, const QString& words) {
        click(button);
        shown<QLineEdit>("answer")->setText(words);
        picture(button + QString("-asks"));
        click("confirm");
    }
    QString row(int number) const {
        const QTreeWidgetItem* item = shown<QTreeWidget>("environments")->topLevelItem(number);
        return mapped(QList{0, 1, 2, 3, 4, 5}, [&](int column) { return item->text(column); }).join('|');
    }

    /// Confirms the plan on the Install page, and goes back to the list.
    void carryOut(const QString& name) {
        QCOMPARE(window->currentPage(), InstallPage);
        picture(name + "-plan");
        click("main");
        QVERIFY2(state->result() && state->result()->verification->ok, qPrintable(text()));
        picture(name + "-done");
        window->go(HomePage);
        settle();
    }

    void open(PageId first) {
        Catalog catalog = Catalog::load();
        Request request{.envDir = env(), .pythonPath = test::python()};
        catalog.sources = {};
        if (realTorch.isEmpty()) {
            const QString url = mirrors.serve();
            catalog = test::standinCatalog(url);
            catalog.sections["presets"] =
                QJsonObject{{"notebook", QJsonObject{{"requirements", QJsonArray{"jupyterlab", "ipykernel"}}}}};
            request.indexUrl = url + "/simple";
        }
        window.reset();
        state = std::make_unique<State>(std::make_shared<Catalog>(catalog), request);
        window = std::make_unique<Window>(*state, first);
        window->show();
        state->scan();
        settle();
    }

    /// The server leaves its address in a file, as the stand-in does. The real one must offer our kernel.
    void checkJupyter() {
        const QDir runtime(folder->filePath("jupyter/runtime"));
        const auto server = [&] { return readJson(runtime.filePath(runtime.entryList({"jpserver-*.json"}).value(0))); };
        QTRY_VERIFY_WITH_TIMEOUT(!server().isEmpty(), patience);
        QCOMPARE(QFileInfo(server()["root_dir"].toString()), QFileInfo(QDir::homePath()));
        if (!realTorch.isEmpty()) {
            QNetworkAccessManager network;
            const auto ask = [&, json = server()](const QString& path, const char* verb) {
                const QUrl url(json["url"].toString() + "api/" + path + "?token=" + json["token"].toString());
                QNetworkReply* reply = network.sendCustomRequest(QNetworkRequest(url), verb);
                return QTest::qWaitFor([&] { return reply->isFinished(); }, patience) ? reply->readAll() : QByteArray();
            };
            QTRY_VERIFY_WITH_TIMEOUT(ask("kernelspecs", "GET").contains("torchsetup-"), patience);
            ask("shutdown", "POST");
        }
        QTRY_VERIFY_WITH_TIMEOUT(platform::programsRunningFrom(env()).isEmpty(), patience);
    }

private slots:
    void initTestCase() {
        mirrors.publish(1000);
        mirrors.publishLaterReleases();
        applyLook();
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }
    void init() {
        folder = std::make_unique<QTemporaryDir>();
        for (const auto& [name, place] : {std::pair("TORCHSETUP_HOME", "home"),
                                          {"HOME", "user"},
                                          {"USERPROFILE", "user"},
                                          {"JUPYTER_DATA_DIR", "jupyter"},
                                          {"JUPYTER_CONFIG_DIR", "jupyter"}})
            platform::setOwnVariable(name, nativePath(folder->filePath(place)));
        makeFolder(folder->filePath("user"));
        writeFile(folder->filePath("jupyter/jupyter_server_config.json"),
                  R"({"ServerApp": {"allow_root": true, "open_browser": false}, "LabApp": {"open_browser": false}})");
        const QString terminal = folder->filePath("bin/gnome-terminal");
        writeFile(terminal, "#!/bin/sh\nshift\nexec \"$@\" >/dev/null 2>&1\n");
        QFile::setPermissions(terminal, QFile::ReadOwner | QFile::ExeOwner);
        platform::setOwnVariable("PATH", nativePath(folder->filePath("bin")) + QDir::listSeparator() +
                                             qEnvironmentVariable("PATH"));
        test::useNvml(realTorch.isEmpty() ? "560.94;12060;NVIDIA GeForce RTX 3060|8.6|2504" : "");
        qputenv("STANDIN_GPUS", "NVIDIA GeForce RTX 3060|8.6");
    }
    void cleanup() {
        while (front() != window.get())
            delete front();
        window.reset();
        state.reset();
        useProxy({});
    }

    void madeExtendedOpenedUpgradedExportedRebuiltAndRemoved_data() {
        QTest::addColumn<QString>("id");
        QTest::newRow("zh_CN") << "zh_CN";
        // Under Wine the walk takes minutes, and only its words differ between the languages.
        if (platform::os() == Os::Linux || qEnvironmentVariableIsSet("TORCHSETUP_TEST_PICTURES"))
            QTest::newRow("en") << "en";
    }
    void madeExtendedOpenedUpgradedExportedRebuiltAndRemoved() {
        QFETCH(QString, id);
        language::use(id);
        const QString first = realTorch.isEmpty() ? "2.7.1" : realTorch;
        const QString extra = realTorch.isEmpty() ? "plain" : "einops";
        open(Welcome);
        state->choose([&](Request& request) { pinTorch(request, first); });
        settle();
        picture("welcome");
        click("main");
        carryOut("install");

        open(Welcome);
        picture("welcome-again");
        QVERIFY(shown<QLineEdit>("command")->text().contains("课程"));
        open(HomePage);
        QVERIFY2(row(0).contains(
                     QRegularExpression("^课程\\|3\\.11\\.\\d+\\|" + first + ".*\\|[\\d.]+ [MG]B\\|.*20\\d\\d-")),
                 qPrintable(row(0)));
        answer("add", extra);
        carryOut("add");
        click("openJupyter");
        carryOut("jupyter");
        QCOMPARE(kernelTitle(env()), "PyTorch (课程)");
        click("openJupyter");
        checkJupyter();

        answer("upgrade", {});
        carryOut("upgrade");
        QVERIFY2(readEnvironment(env()).torch().release() > Version(first), qPrintable(row(0)));
        click("verify");
        QVERIFY2(!HomeModel::of(*state).outcome().isEmpty(), qPrintable(text()));
        click("hubMirror");
        picture("hub-mirror");
        QVERIFY(readEnvironment(env()).settings().hubMirror.isEmpty());
        click("confirm");
        click("close");
        QVERIFY(shown<QAbstractButton>("hubMirror")->isChecked() && shown<QAbstractButton>("guard")->isChecked());

        const QString lock = folder->filePath("copy/pylock.toml");
        shown<QAbstractButton>("export")->click();
        auto* dialog = window->findChild<QFileDialog*>();
        emit dialog->fileSelected(lock);
        dialog->close();
        settle();
        picture("exported");
        QVERIFY2(QFile::exists(lock), qPrintable(text()));
        click("main");
        click("project");
        auto* path = shown<QLineEdit>("projectPath");
        path->setText(lock);
        path->setModified(true);
        emit path->editingFinished();
        state->choose([&](Request& request) { request.envDir = folder->filePath("copy/.venv"); });
        settle();
        click("main");
        carryOut("rebuild");
        const auto versionsIn = [](const QString& place) {
            const auto packages = readEnvironment(place).packages;
            return mapped(filtered(packages.keys(), [](const QString& name) { return name != "pip"; }),
                          [&](const QString& name) { return name + ' ' + packages[name].version; });
        };
        QCOMPARE(versionsIn(folder->filePath("copy/.venv")), versionsIn(env()));
        QVERIFY(versionsIn(env()).join(' ').contains(extra));
        picture("home");

        writeFile(env() + "/notes.txt", "mine");
        QVERIFY(QDir().rename(folder->filePath("copy"), folder->filePath("gone")));
        window->go(HomePage);
        settle();
        picture("missing");
        QVERIFY2(row(0).endsWith(Text::tr("Missing").str()) && !shown<QAbstractButton>("add")->isEnabled(),
                 qPrintable(row(0)));
        click("disk");
        picture("disk");
        click("close");
        for (int left = 1; left >= 0; --left) {
            click("remove");
            picture("remove");
            const QString plan = test::labelsIn(*front());
            QVERIFY2(plan.contains("notes.txt") == (left == 0), qPrintable(plan));
            click("confirm");
            click("close");
            QCOMPARE(std::ranges::count(HomeModel::of(*state).environments(), true, &ListedEnvironment::isKnown), left);
        }
        QVERIFY(!QFile::exists(env()) && kernelTitle(env()).isEmpty() && QFile::exists(env() + "-files/notes.txt"));
        QVERIFY(!QFile::exists(platform::shortcutPath(env())));
    }

    void aNetworkErrorOffersTheProxyFieldAndNamesNoFlag() {
        language::use("en");
        open(Welcome);
        click("sources");
        const auto type = [this](const QString& address) {
            auto* proxy = shown<QLineEdit>("proxy");
            proxy->setText(address);
            proxy->setModified(true);
            emit proxy->editingFinished();
            settle();
        };
        type("ftp://x");
        QVERIFY(test::labelsIn(*front()).contains("not a proxy's address"));
        type("127.0.0.1:1");
        // Qt takes no proxy to a loopback address. This name is reached through the proxy alone.
        state->choose([](Request& request) {
            request.indexUrl = "http://index.invalid/simple";
            request.torchIndexUrl = "http://index.invalid/whl/cu126";
        });
        settle();
        picture("proxy");
        click("close");
        picture("network-error");
        QVERIFY2(text().contains("“none” in the Proxy field") && !text().contains("--"), qPrintable(text()));
        click("sources");
        type(mirrors.serve());
        QVERIFY(state->canInstall());
    }
};

TS_TEST_MAIN(HomeTest, QApplication)
#include "home_test.moc"
