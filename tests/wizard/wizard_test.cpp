// Drives the window against a loopback index, with the stand-in driver and torch.
// With TORCHSETUP_TEST_PICTURES set to a folder, it saves each page there.
#include "harness.h"
#include "journal/transaction.h"
#include "platform/platform.h"
#include "screen.h"
#include "support/files.h"
#include "support/home.h"
#include "support/language.h"
#include "support/zip.h"
#include "wizard/offline/bundle_job.h"
#include "wizard/window.h"

#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPointer>
#include <QRadioButton>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTimer>
#include <QTreeWidget>

using namespace ts;
using namespace ts::wizard;

class WizardTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 240'000;
    test::Mirrors mirrors;
    std::unique_ptr<QTemporaryDir> folder;
    std::unique_ptr<State> state;
    std::unique_ptr<Window> window;

    void open(const QJsonObject& behaviour = {}) {
        const QString url = mirrors.serve(behaviour);
        const Catalog catalog = test::standinCatalog(url);
        const Request request{.envDir = folder->filePath("我的 env"),
                              .pythonPath = test::python(),
                              .indexUrl = mirrors.serve() + "/simple"};
        state = std::make_unique<State>(std::make_shared<Catalog>(catalog), request);
        window = std::make_unique<Window>(*state);
        state->scan();
        window->show();
        settle();
    }

    void settle() { QTRY_VERIFY_WITH_TIMEOUT(!state->isPlanning() && !state->isTendingCache(), patience); }
    QWidget* page() const { return test::areaOf(*window)->widget(); }
    QString text() const { return test::textOf(*window); }
    void pressEnter() { QTest::keyClick(window.get(), Qt::Key_Return); }
    void click(const char* name) {
        QPushButton* button = page()->findChild<QPushButton*>(name);
        (button != nullptr ? button : window->findChild<QPushButton*>(name))->click();
        QCoreApplication::processEvents();
    }

    /// Clicks a button that asks a question, answers it, and gives the question. No is answered with Enter.
    QString clickAndAnswer(const char* name, QMessageBox::StandardButton answer) {
        QString question;
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                user.stop();
                question = box->text();
                test::keepPicture(*box, "routes", name);
                if (answer == QMessageBox::No)
                    QTest::keyClick(box, Qt::Key_Return);
                else
                    box->button(answer)->click();
            }
        });
        user.start(10);
        click(name);
        settle();
        return question;
    }

    /// In both languages, which makes the pages anew. It ends in the language that it began in.
    void picture(const QString& name) {
        for (int turn = 0; turn < 2 && qEnvironmentVariableIsSet("TORCHSETUP_TEST_PICTURES"); ++turn) {
            const auto* tabs = page()->findChild<QTabWidget*>();
            const int tab = tabs == nullptr ? 0 : tabs->currentIndex();
            test::keepPicture(*window, "routes", name);
            click("language");
            if (auto* anew = page()->findChild<QTabWidget*>())
                anew->setCurrentIndex(tab);
        }
    }

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("TORCHSETUP_TEST_CACHE"))
            QFAIL("It needs the NumPy wheel that packaging/dev test fetches.");
        mirrors.publish(6'000'000);
        applyLook();
    }
    void init() {
        folder = std::make_unique<QTemporaryDir>();
        qputenv("TORCHSETUP_HOME", folder->filePath("home").toLocal8Bit());
        test::useNvml("461.09;11020;NVIDIA GeForce GTX 1080|6.1|1b80");
        qputenv("STANDIN_GPUS", "NVIDIA GeForce GTX 1080|6.1");
        qunsetenv("STANDIN_FAULT");
        language::use("en");
    }
    void cleanup() {
        if (platform::os() == Os::Windows)
            QFile::remove(platform::shortcutPath(folder->filePath("我的 env")));
        window.reset();
        state.reset();
    }

    void fromFirstPageToLast() {
        open();
        QVERIFY(text().contains("2.7.1+cu118 for NVIDIA GeForce GTX 1080"));
        click("stepByStep");
        for (const char* expected : {"461.09, for CUDA 11.2", "own CUDA 11.8", "own cuDNN", "stay as they are",
                                     "is installed and fits", "has kernels for"}) {
            QVERIFY2(text().contains(expected), expected);
            pressEnter();
        }
        QCOMPARE(window->currentPage(), InstallPage);
        QVERIFY(!QFile::exists(state->request().envDir));
        pressEnter();
        QTRY_VERIFY_WITH_TIMEOUT(!state->isInstalling(), patience);
        QVERIFY2(text().contains("computes on the GPU"), qPrintable(text()));
        QVERIFY(text().contains("Your GPU computes.") && !text().contains("relative difference"));
        click("showChecks");
        QVERIFY(text().contains("Convolution (GPU 0)") && text().contains("cuDNN 9.1.0 was used"));
        QVERIFY(page()->findChild<QLineEdit*>("command")->text().contains("我的 env"));

        for (const char* expected : {"computes on the GPU", "GPU 上"}) {
            for (int id = Welcome; id <= VerifyPage; ++id) {
                window->go(static_cast<PageId>(id));
                test::keepPicture(*window, "routes", QString::number(id));
                QVERIFY(window->findChild<QPushButton*>("exportLog")->isVisible());
            }
            QVERIFY2(text().contains(expected), qPrintable(text()));
            click("language");
        }

        QSignalSpy exported(state.get(), &State::exported);
        state->exportLog(folder->filePath("log.zip"));
        QTRY_COMPARE_WITH_TIMEOUT(exported.size(), 1, patience);
        QFile zip(folder->filePath("log.zip"));
        QVERIFY(readZipEntry(zip, QRegularExpression("summary.txt"), 1 << 20).contains("computes on the GPU"));
    }

    void packagesThatWereNotTakenFromAFileAreSaidAndOffered() {
        open();
        writeFile(folder->filePath("requirements.txt"), "torch==2.7.1\nhelper\n");
        state->choose([&](Request& request) { request.requirementsFile = folder->filePath("requirements.txt"); });
        settle();
        pressEnter();
        QVERIFY2(text().contains("other packages (helper) are not installed"), qPrintable(text()));
        pressEnter();
        QTRY_VERIFY_WITH_TIMEOUT(!state->isInstalling(), patience);
        picture("left-out");
        QVERIFY2(text().contains("were not installed") && !text().contains("--project"), qPrintable(text()));
        click("installRest");
        settle();
        QVERIFY2(text().contains("Keep PyTorch 2.7.1+cu118, and add the packages"), qPrintable(text()));
    }

    void welcomeShowsEachLayersState() {
        open();
        for (const char* expected : {"Comes with PyTorch\n11.8", "Comes with PyTorch\n9.1.0", "Ready\n461.09",
                                     "To do\n2.7.1+cu118", "Found\nNVIDIA GeForce GTX 1080"})
            QVERIFY2(text().contains(expected), expected);
    }

    void theOtherRoutesAreNoStepsOfTheInstall() {
        open();
        const auto* steps = window->findChild<QListWidget*>("steps");
        for (const auto& [name, id] : {std::pair("doctor", DoctorPage), {"offline", OfflinePage}}) {
            QVERIFY(steps->item(id)->isHidden() && !steps->item(DriverPage)->isHidden());
            click(name);
            QCOMPARE(window->currentPage(), id);
            QVERIFY(!steps->item(id)->isHidden() && steps->item(DriverPage)->isHidden());
            QTRY_VERIFY_WITH_TIMEOUT(window->findChild<QPushButton*>("language")->isEnabled(), patience);
            click("back");
            QCOMPARE(window->currentPage(), Welcome);
        }
    }

    void eachStepShowsHowWithThisMachinesVersions() {
        open();
        const QMap<PageId, QString> expected{{DriverPage, "461.09"},          {CudaPage, "CUDA Toolkit 11.8"},
                                             {CudnnPage, "cuda11"},           {VariablesPage, "11.8"},
                                             {PythonPage, "Python 3.11"},     {TorchPage, "2.7.1+cu118"},
                                             {VerifyPage, "GeForce GTX 1080"}};
        for (const auto& [id, words] : expected.asKeyValueRange()) {
            window->go(id);
            click("showMe");
            const QPointer guide = window->findChild<QDialog*>("guide");
            QString captions;
            for (const QLabel* label : guide->findChildren<QLabel*>())
                captions += label->text();
            QVERIFY2(captions.contains(words), qPrintable(captions));
            QTest::keyClick(guide.data(), Qt::Key_Escape);
            QTRY_VERIFY(guide.isNull());
        }
    }

    void cancelStopsAtOnceAndTheNextTryGoesOn() {
        open({{"rate", 3e5}});
        pressEnter();
        pressEnter();
        QTRY_VERIFY_WITH_TIMEOUT(state->progress().bytesPerSecond > 0 && state->progress().done > 500'000 &&
                                     text().contains("torch-2.7.1"),
                                 patience);
        picture("downloading");
        QVERIFY(text().contains("left, from official"));
        click("cancel");
        QTRY_VERIFY_WITH_TIMEOUT(!state->isInstalling(), 2000);
        QVERIFY(text().contains("Stopped."));
        settle();

        qputenv("STANDIN_FAULT", "no-kernels");
        pressEnter();
        QTRY_VERIFY_WITH_TIMEOUT(!state->isInstalling(), patience);
        picture("failed");
        QVERIFY2(text().contains("no kernels for the GPU"), qPrintable(text()));
    }

    void aPlanThatNoLongerHoldsIsShownAgainBeforeAnyChange() {
        open();
        pressEnter();
        pressEnter();
        QTRY_VERIFY_WITH_TIMEOUT(!state->isInstalling(), patience);
        window.reset();
        open();
        pressEnter();
        QVERIFY(!state->plan()->installs("torch"));

        QVERIFY(QDir(state->request().envDir).removeRecursively());
        pressEnter();
        QTRY_VERIFY_WITH_TIMEOUT(!state->isInstalling(), patience);
        settle();
        picture("plan-changed");
        QVERIFY2(text().contains("The plan has changed."), qPrintable(text()));
        QVERIFY(state->plan()->installs("torch") && state->canInstall());
        QVERIFY(!QFile::exists(state->request().envDir));
    }

    void backupsAreFreedOnlyAfterAYes() {
        writeFile(folder->filePath("old/torch.dll"), QByteArray(2'000'000, 'x'));
        Transaction upgrade(Transaction::newRun(), folder->filePath("old"), false, {});
        upgrade.setAside({folder->filePath("old/torch.dll")});
        upgrade.commit();
        open();
        click("disk");
        const auto* view = window->findChild<QDialog*>("diskDialog");
        QTRY_VERIFY_WITH_TIMEOUT(test::labelsIn(*view).contains("2.0 MB."), patience);

        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            QCOMPARE(journal::backupBytes(), 2'000'000);
            QVERIFY(clickAndAnswer("clearBackups", answer).contains("not be undone"));
        }
        QCOMPARE(journal::backupBytes(), 0);
        QVERIFY2(!test::labelsIn(*view).contains("2.0 MB."), qPrintable(test::labelsIn(*view)));
    }

    void theCacheIsPrunedOnlyAfterAYes() {
        const QString unused = home::cache() + "/store/0123456789abcdef0123/files/torch.dll";
        writeFile(unused, QByteArray(3'000'000, 'x'));
        open();
        click("disk");
        const auto* view = window->findChild<QDialog*>("diskDialog");
        QTRY_VERIFY_WITH_TIMEOUT(test::labelsIn(*view).contains("Pruning frees the 3.0 MB"), patience);

        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            QVERIFY(QFile::exists(unused));
            QVERIFY(clickAndAnswer("pruneCache", answer).contains("no environment uses"));
        }
        QVERIFY(!QFile::exists(unused));
        QVERIFY2(!test::labelsIn(*view).contains("Pruning"), qPrintable(test::labelsIn(*view)));
    }

    void aChangeOnAnyPagePlansAgain() {
        open();
        window->go(TorchPage);
        QTRY_VERIFY_WITH_TIMEOUT(state->speeds().value(0).bytesPerSecond > 0, patience);
        page()->findChild<QTabWidget*>()->setCurrentIndex(2);
        QTRY_VERIFY(text().contains("B/s"));
        picture("sources");
        page()->findChild<QTabWidget*>()->setCurrentIndex(1);
        picture("builds");
        auto* builds = page()->findChild<QTreeWidget*>("builds");
        builds->setCurrentItem(builds->findItems("2.7.1+cu126", Qt::MatchExactly).first());
        QCOMPARE(builds->currentItem()->text(1), "Needs a driver");
        click("useBuild");
        settle();
        QCOMPARE(state->plan()->step("driver").action,
                 platform::os() == Os::Windows ? Action::Install : Action::Manual);
        QVERIFY(page()->findChild<QLineEdit*>("command")->text().contains("torch==2.7.1+cu126"));

        writeFile(folder->filePath("requirements.txt"), "torch==2.15.0\n");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder->filePath("requirements.txt"))});
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
        static_cast<QObject*>(page())->event(&drop);
        settle();
        picture("impossible");
        QVERIFY2(text().contains("has no kernels") && text().contains("runs here is 2.7.1+cu118"), qPrintable(text()));
        click("nearest");
        settle();
        QCOMPARE(state->plan()->build.name(), "2.7.1+cu118");
        QCOMPARE(state->request().backend.tag(), "cu118");
        click("automatic");
        settle();
        QCOMPARE(state->request().backend.tag(), "");
        QCOMPARE(state->plan()->build.name(), "2.7.1+cu118");
    }

    void aBundleIsMadeFromListsAndInstalledFrom() {
        open();
        // The index's NumPy is for this Python.
        BundleJob::of(*state).edit([](bundle::Order& order) { order.request.python = VersionSpec("3.11"); });
        click("offline");
        const bool windows = platform::os() == Os::Windows;
        page()->findChild<QComboBox*>("system")->setCurrentText(windows ? "Windows 10" : "Debian 12");
        click("addPicked");
        QVERIFY(text().contains("card and driver first"));
        page()->findChild<QComboBox*>("offlineCard")->setCurrentText("gtx 1080");
        page()->findChild<QComboBox*>("offlineDriver")->setCurrentText("461.09");
        click("addPicked");
        QVERIFY2(text().contains("2.7.1+cu118 on Python 3.11"), qPrintable(text()));
        page()->findChild<QAbstractButton*>("wheelsOnly")->click();
        auto* out = page()->findChild<QLineEdit*>("bundleOut");
        out->setText(folder->filePath("U 盘"));
        out->setModified(true);
        emit out->editingFinished();
        picture("offline-ready");
        pressEnter();
        QTRY_VERIFY_WITH_TIMEOUT(window->findChild<QPushButton*>("language")->isEnabled(), patience);
        picture("offline-done");
        QVERIFY2(text().contains("The bundle is ready"), qPrintable(text()));

        state->useBundle(folder->filePath("U 盘"));
        window->go(Welcome);
        settle();
        picture("from-bundle");
        QVERIFY2(text().contains("Nothing is downloaded"), qPrintable(text()));
        pressEnter();
        pressEnter();
        QTRY_VERIFY_WITH_TIMEOUT(!state->isInstalling(), patience);
        QVERIFY2(text().contains("computes on the GPU"), qPrintable(text()));
    }

    void condaTakesTheUsualFolderAlong() {
        open();
        state->choose([](Request& request) {
            request.envDir = platform::defaultEnvFolder();
            request.mirror = "none";
        });
        window->go(PythonPage);
        page()->findChild<QRadioButton*>("conda")->click();
        settle();
        picture("conda");
        QCOMPARE(state->request().envDir, platform::namedCondaEnv());
        QVERIFY2(text().contains("conda makes a new environment with Python 3.11"), qPrintable(text()));
        QVERIFY(page()->findChild<QAbstractButton*>("condaPackages")->isVisible());
    }

    void aFolderInUseIsRefusedUntilAnotherIsTyped() {
        writeFile(folder->filePath("我的 env/thesis.txt"), "mine");
        open();
        pressEnter();
        QVERIFY(text().contains("is not empty"));
        QVERIFY(!state->canInstall());
        auto* line = page()->findChild<QLineEdit*>("folder");
        line->setText(folder->filePath("other"));
        emit line->editingFinished();
        settle();
        QVERIFY(state->canInstall());
    }
};

TS_TEST_MAIN(WizardTest, QApplication)
#include "wizard_test.moc"
