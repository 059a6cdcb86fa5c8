// Walks the project's pages against a loopback index, with the stand-in driver and torch.
#include "harness.h"
#include "screen.h"
#include "wizard/offline/bundle_job.h"
#include "wizard/window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>

using namespace ts;
using namespace ts::wizard;

class ProjectPageTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 240'000;
    test::Mirrors mirrors;
    std::unique_ptr<QTemporaryDir> folder;
    std::unique_ptr<State> state;
    std::unique_ptr<Window> window;

    QString project() const { return folder->filePath("课程 repo"); }
    QString text() const { return test::textOf(*window); }
    template <typename Widget> Widget* find(const char* name) const {
        auto* own = test::areaOf(*window)->findChild<Widget*>(name);
        return own != nullptr ? own : window->findChild<Widget*>(name);
    }
    void settle() {
        QTRY_VERIFY_WITH_TIMEOUT(!state->isPlanning() && !state->isTendingCache() && !state->isInstalling(), patience);
    }
    void click(const char* name) {
        find<QAbstractButton>(name)->click();
        QCoreApplication::processEvents();
        settle();
    }
    void type(const char* name, const QString& words) {
        auto* line = find<QLineEdit>(name);
        line->setText(words);
        line->setModified(true);
        emit line->editingFinished();
        settle();
    }
    void picture(const QString& name) {
        for (int turn = 0; turn < 2; ++turn) {
            test::keepPicture(*window, "project", name);
            click("language");
        }
    }

private slots:
    void initTestCase() {
        mirrors.publish(1000);
        applyLook();
    }
    void init() {
        folder = std::make_unique<QTemporaryDir>();
        qputenv("TORCHSETUP_HOME", folder->filePath("home").toLocal8Bit());
        test::useNvml("560.94;12060;NVIDIA GeForce RTX 3060|8.6|2504");
        qputenv("STANDIN_GPUS", "NVIDIA GeForce RTX 3060|8.6");
        language::use("en");
        const QString url = mirrors.serve();
        Catalog catalog = test::standinCatalog(url);
        catalog.sections["presets"] =
            QJsonObject{{"notebook", QJsonObject{{"title", "tr:Notebooks"}, {"requirements", QJsonArray{"helper"}}}}};
        state = std::make_unique<State>(
            std::make_shared<Catalog>(catalog),
            Request{.envDir = platform::defaultEnvFolder(), .pythonPath = test::python(), .indexUrl = url + "/simple"});
        window = std::make_unique<Window>(*state);
        state->scan();
        window->show();
        settle();
        mirrors.writePackage(project(), "mine");
        writeFile(project() + "/requirements.txt", "torch==1.1.0\nhelper\nmispelt\n-e .\n");
    }
    void cleanup() {
        if (platform::os() == Os::Windows)
            QFile::remove(platform::shortcutPath(project() + "/.venv"));
        window.reset();
        state.reset();
    }

    void aDroppedProjectIsShownAndThenInstalled() {
        picture("welcome");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(project())});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, {}, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, {}, {});
        QWidget* welcome = test::areaOf(*window)->widget();
        QApplication::sendEvent(welcome, &enter);
        QApplication::sendEvent(welcome, &drop);
        settle();
        QCOMPARE(window->currentPage(), ProjectPage);
        QCOMPARE(state->request().envDir, project() + "/.venv");
        for (const char* expected :
             {"helper 1.0", "torch moves from ==1.1.0 to 2.7.1", "The index has no mispelt", "mine is built from"})
            QVERIFY2(text().contains(expected), qPrintable(text()));
        picture("project");

        click("main");
        QCOMPARE(window->currentPage(), InstallPage);
        QVERIFY(!find<QAbstractButton>("main")->isEnabled());
        picture("install");
        click("consent");
        QVERIFY(!QFile::exists(project() + "/.venv"));
        click("main");
        QVERIFY2(text().contains("Parts of the project may not run"), qPrintable(text()));
        QVERIFY2(text().contains("mispelt"), qPrintable(text()));
        click("showChecks");
        QVERIFY2(text().contains("Packages that load: 2"), qPrintable(text()));
        picture("verify");
    }

    void theFileAndTheFurtherChoicesCanBeChanged() {
        writeFile(project() + "/pyproject.toml",
                  "[project]\nname = 'mine'\ndependencies = ['torch']\noptional-dependencies = {train = ['helper']}\n");
        click("project");
        QVERIFY(!find<QAbstractButton>("main")->isEnabled());
        picture("empty");
        type("projectPath", project());
        auto* files = find<QComboBox>("projectFile");
        QCOMPARE(files->currentText(), "requirements.txt");
        files->setCurrentIndex(files->findText("pyproject.toml"));
        emit files->activated(files->currentIndex());
        settle();
        QVERIFY2(text().contains("Asked for: torch 2.7.1."), qPrintable(text()));
        click("extra-train");
        QVERIFY2(text().contains("torch 2.7.1, helper 1.0."), qPrintable(text()));

        type("projectWith", "numpy >= 1.20, <2, helper[a, b]");
        QCOMPARE(state->request().project.with, QStringList({"numpy >= 1.20, <2", "helper[a, b]"}));
        type("projectAsOf", "last year");
        QVERIFY(text().contains("is not a date"));
        type("projectAsOf", {});
        type("projectWith", "helper==2 helper==1");
        QVERIFY2(text().contains("cannot all be met"), qPrintable(text()));
        picture("conflict");
        type("projectWith", {});
        type("projectPath", {});
        QCOMPARE(state->request().envDir, platform::defaultEnvFolder());
    }

    void aPresetIsOneClickOnWelcome() {
        click("preset-notebook");
        click("main");
        QVERIFY2(text().contains("Asked for: helper 1.0."), qPrintable(text()));
        QVERIFY(find<QAbstractButton>("main")->isEnabled());
    }

    void aBundleTakesTheProjectAfterConsent() {
        click("project");
        type("projectPath", project());
        window->go(OfflinePage);
        BundleJob& job = BundleJob::of(*state);
        job.edit([&](bundle::Order& order) {
            order.machines = {{"lab", *state->machine()}};
            order.machines[0].machine.pythons = filtered(
                state->machine()->pythons, [](const Python& one) { return one.version.series() == Version(3, 11); });
            order.request.python = VersionSpec("3.11");
            order.out = folder->filePath("bundle");
            order.wheelsOnly = true;
        });
        click("main");
        QTRY_VERIFY_WITH_TIMEOUT(!job.isBusy(), patience);
        QVERIFY2(text().contains("mine is built from"), qPrintable(text()));
        picture("bundle");
        click("bundleConsent");
        click("main");
        QTRY_VERIFY_WITH_TIMEOUT(!job.isBusy(), patience);
        QVERIFY2(QFile::exists(folder->filePath("bundle/wheels/mine-1.0-py3-none-any.whl")), qPrintable(text()));
    }
};

TS_TEST_MAIN(ProjectPageTest, QApplication)
#include "project_page_test.moc"
