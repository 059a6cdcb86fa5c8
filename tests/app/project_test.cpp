#include "harness.h"
#include "plan/planner.h"
#include "project/requirements.h"
#include "support/files.h"

#include <QElapsedTimer>

using namespace ts;

/// Project files, read for x86-64 Windows with an RTX 3060 and Python 3.11.
class ProjectTest : public QObject {
    Q_OBJECT

    const Catalog catalog = Catalog::load();
    const Machine pc = parseMachine(R"({"os":"windows","driver":"560.94","python":"3.11","gpus":["RTX 3060"]})");
    const QTemporaryDir folder;

    void write(const QString& name, const QString& text) const { writeFile(folder.filePath(name), text.toUtf8()); }
    Request read(const QString& text, const Request& request = {}, const Version& fixed = {}) const {
        write("file", text);
        return withRequirements(request, folder.filePath("file"), pc, catalog.preferredPython, fixed);
    }
    Plan plan(const Request& request) const { return makePlan({pc, request, catalog}); }
    QString buildFor(const QString& text, const Request& request = {}) const {
        return plan(read(text, request)).build.name();
    }
    static QString conda(const QStringList& entries) { return "dependencies:\n  - " + entries.join("\n  - "); }

private slots:
    void builds_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("build");
        const auto row = [](const char* name, const QString& text, const QString& build = "2.5.1+cu124") {
            QTest::newRow(name) << text << build;
        };
        const QString best = plan({}).build.name();
        row("processor",
            "torch==2.4.1; platform_machine == \"aarch64\"\ntorch==2.5.1; platform_machine != \"aarch64\"");
        row("python", "torch==2.4.1; python_version < '3.9'\ntorch==2.5.1; python_version >= '3.9'");
        row("settled without the kernel", "torch==2.5.1\ntorch==2.2.2; os_name=='posix' and platform_release<'20'");
        row("another package's marker", "torch==2.5.1\ntqdm; platform_release > '5'");
        row("editable folder", "torch==2.5.1\n-e ./third_party/cpu/ops");
        row("folder", "torch==2.5.1\n./cpu/ops\nops @ https://example.org/cpu/ops.zip");
        row("another package's wheel", "torch==2.5.1\nhttps://example.org/cu118/ops-1.0-py3-none-any.whl");
        row("host", "-i http://cpu/simple\ntorch==2.5.1");
        row("pre-release", "torch>=2.0.0a0", best);
        row("pre-release above", "torch>=2.5.dev0,<2.6.0a0");
        row("comment", "# from D:\\\ntorch==2.5.1");
        row("comment after a line", "tqdm # from D:\\\ntorch==2.5.1");
        row("continued", "torch\\\n==2.5.1 \\\n  --hash=sha256:00 \\\n  # via x\ntqdm\\");
        row("extras", "torch[opt-einsum] (==2.5.1)");
        row("local version first", "torch==2.5.1+cu118,<3", "2.5.1+cu118");
        row("local version excluded", "torch==2.5.1,!=2.5.1+cpu");
        row("wheel path", R"(D:\wheels\torch-2.1.0+cu118-cp310-cp310-win_amd64.whl)", "2.1.0+cu118");
        row("quoted wheel", R"("D:\my wheels\torch-2.1.0+cu118-cp310-cp310-win_amd64.whl")", "2.1.0+cu118");
        row("wheel address",
            "torch @ https://example.org/torch-2.1.0%2Bcu118-cp311-cp311-win_amd64.whl?a=b/c#sha256=0 ; os_name=='nt'",
            "2.1.0+cu118");
        row("untagged wheel", "https://example.org/whl/cu118/torch-2.1.0-cp311-cp311-win_amd64.whl", "2.1.0+cu118");
        row("index", "--index-url=https://example.org/whl/cu118\ntorch==2.5.1", "2.5.1+cu118");
        row("index on the line", "torch==2.5.1 -i https://example.org/whl/cpu/", "2.5.1+cpu");
        row("two indexes", "-i https://a.example/cpu\n-f https://b.example/cu118/x.html\ntorch==2.5.1", "2.5.1+cu118");
        row("tag before index", "-i https://example.org/cpu\ntorchvision==0.20.1+cu118", "2.5.1+cu118");
        row("companion twice", "torchvision<0.21\ntorchvision>0.15");
        row("brackets", conda({"pytorch[version='>=2.0,<2.2']"}), "2.1.2+cu121");
        row("build in brackets", conda({"pytorch::pytorch=2.1[build=*cuda11.8*]"}), "2.1.2+cu118");
        row("alternatives", conda({"pytorch=2.3|>=2.5,<2.6", "python=3.10|3.11"}));
        row("any version", conda({"pytorch=*=*cpu*", "torchvision 0.20.*"}), "2.5.1+cpu");
        row("first CUDA", conda({"pytorch=2.1", "pytorch-cuda=11.8=h2_5", "cudatoolkit=11.3"}), "2.1.2+cu118");
        row("mapping", conda({"pytorch: 2.5.1"}));
        row("conda's Python", conda({"pip: [\"torch==2.5.1; python_version<'3.10'\"]", "python=3.9.7"}));
        row("explicit",
            "# platform: win-64\n@EXPLICIT\nhttps://example.org/win-64/python-3.10.13-he1021f5_0.conda\n"
            "https://example.org/win-64/pytorch-2.1.0-py3.10_cuda11.8_cudnn8_0.tar.bz2#0123abcd\n",
            "2.1.0+cu118");
    }
    void builds() {
        QFETCH(QString, text);
        QTEST(buildFor(text), "build");
    }

    void refusalsNameTheCause_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("line 2: “==banana”") << "tqdm\ntorch==banana";
        QTest::newRow("python_version >> '3'") << "torch; python_version >> '3'";
        QTest::newRow("platform_release") << "torch; platform_release > '5'";
        QTest::newRow("rocm6.2") << "-i https://example.org/whl/rocm6.2\ntorch";
        QTest::newRow("xpu") << "torch==2.7.1+xpu";
        QTest::newRow("pip install torch==2.5.1") << "torchvision\npip install torch==2.5.1";
        QTest::newRow("- torch==2.5.1") << "torchvision\n- torch==2.5.1";
        QTest::newRow("on this system") << "torch; sys_platform == 'darwin'";
        QTest::newRow("line 2.") << "dependencies:\n  pytorch: 2.1";
        QTest::newRow("20000 characters") << QString("torch; python_version > '3'\n").repeated(1100);
        QTest::newRow("missing.txt") << "-r missing.txt";
        QTest::newRow("20000 requirements") << QString("tqdm\n").repeated(20'001);
        QTest::newRow("1000 characters") << "torch" + QString(">=1,").repeated(300);
    }
    void refusalsNameTheCause() {
        QFETCH(QString, text);
        const Error error = test::errorOf([&] { read(text); });
        QCOMPARE(error.exitCode, 2);
        QVERIFY2(error.message.str().contains(QTest::currentDataTag()), qPrintable(error.message.str()));
    }

    void flagsWin() {
        const Request pinned{.requirements = {{"torch", VersionSpec("2.7.1")}}};
        QCOMPARE(buildFor("flask\n", pinned), "2.7.1+cu126");
        QCOMPARE(buildFor("torch==2.5.1+rocm6.2\ntorchvision==0.20.1", pinned), "2.7.1+cu126");
        QCOMPARE(buildFor("torch==2.5.1+rocm6.2", {.backend = Backend("cpu")}), "2.5.1+cpu");
    }

    void whatIsLeftOutIsNamed() {
        const Request request = read("torch\ngit+https://example.org/lab/clip.git\n-e .\nTQDM\ntqdm>4\npip\n"
                                     "git+ssh://example.org/a.git@v1#egg=Lab_Tools\nops[x] @ file:///ops\n"
                                     "torchvision @ git+https://example.org/vision\ntriton; os_name == 'posix'");
        QCOMPARE(request.otherRequirements,
                 QStringList({"git+https://example.org/lab/clip.git", ".", "tqdm", "lab-tools", "ops",
                              "torchvision @ git+https://example.org/vision"}));
        QVERIFY(!read("torch\ngit+https://me:secret;x@example.org/a").otherRequirements.join(' ').contains("secret"));
    }

    void thePlansPythonAgreesWithTheLines() {
        const QString text = "torch==1.13.1; python_version < '3.11'\ntorch==2.5.1; python_version >= '3.11'";
        QCOMPARE(plan(read(text)).target.python, Version(3, 11));
        QCOMPARE(read(text, {}, Version("3.9.2")).pin("torch").str(), "==1.13.1");
        const Request named = read(text, {.python = VersionSpec("<3.11")});
        QCOMPARE(plan(named).build.torch.str(), "1.13.1");
        QCOMPARE(plan(named).target.python, Version(3, 10));
        QCOMPARE(read(text, named).python.str(), named.python.str());
        // 1.9.1 has no build for 3.11, so the plan moves to a Python for which the line still applies, or to none.
        QCOMPARE(plan(read("torch==1.9.1; python_version != '3.9'")).target.python, Version(3, 8));
        QCOMPARE(test::errorOf([&] { plan(read("torch==1.9.1; python_version > '3.9'")); }).code, "impossible-build");
    }

    void condaAlternatives() {
        const Request request = read(conda({"pytorch=2.5.1", "python=3.9.7|3.10", "numpy=1.24|1.26"}));
        QCOMPARE(request.python.condaText(), "(3.9.*|3.10.*)");
        QCOMPARE(plan(request).target.python, Version(3, 10));
        QCOMPARE(plan(request).pins.last(), "numpy==1.26.*");
    }

    void includes() {
        write("base reqs.txt", "torch==2.5.1");
        for (const char* line : {R"(-r "base reqs.txt")", "--requirement='base reqs.txt'", R"(-rbase\ reqs.txt)"})
            QCOMPARE(buildFor(line), "2.5.1+cu124");
        // Each level includes the next twice, which is 2^40 paths to the last file.
        for (int i = 0; i < 40; ++i)
            write(QString("sub/%1").arg(i), QString("-r %1\n-r ../sub/%1").arg(i + 1));
        write("sub/40", "-r '../base reqs.txt'");
        QCOMPARE(buildFor("-r sub/0"), "2.5.1+cu124");
        write("sub/40", "-c ../file");
        QVERIFY(test::errorOf([&] { read("-r sub/0"); }).message.str().contains("includes itself"));
        for (int i = 40; i < 110; ++i)
            write(QString("sub/%1").arg(i), QString("-r %1").arg(i + 1));
        QVERIFY(test::errorOf([&] { read("-r sub/0"); }).message.str().contains("100 files"));
    }

    void constraintsAskForNothing() {
        write("limits", "torch<2.6\ntorchaudio==2.4.1\nflask==2\nnumpy<2");
        const Request request = read("-c limits\ntorch");
        QCOMPARE(plan(request).build.name(), "2.5.1+cu124");
        QCOMPARE(request.pin("numpy").str(), "<2");
        QCOMPARE(request.otherRequirements, QStringList());
        QCOMPARE(buildFor("-c limits\ntorchaudio"), "2.4.1+cu124");
    }

    void largeFilesTakeLinearTime_data() {
        QTest::addColumn<QString>("text");
        const auto often = [](const char* text) { return QString(text).repeated(100'000); };
        QTest::newRow("aliases") << "a: &a {pip: [" + QString("x,").repeated(5000) + "]}\ndependencies: [pytorch" +
                                        QString(",*a").repeated(5000) + ']';
        for (const char* piece : {"[", "(", "a", "a/", "a-1", "1 ", " \\\n", ",version=", "@", ";(", "#egg="})
            QTest::newRow(piece) << "torch\nx" + often(piece) + "\nx/" + often(piece);
    }
    void largeFilesTakeLinearTime() {
        QFETCH(QString, text);
        QElapsedTimer timer;
        timer.start();
        QVERIFY(read(text).pin("torch").isEmpty());
        QVERIFY2(timer.elapsed() < 5000, qPrintable(QString::number(timer.elapsed())));
    }
};

TS_TEST_MAIN(ProjectTest, QCoreApplication)
#include "project_test.moc"
