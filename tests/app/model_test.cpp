#include "harness.h"
#include "model/build.h"
#include "model/machine.h"
#include "model/task.h"
#include "model/wheel.h"

#include <QJsonDocument>

using namespace ts;

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void versionsCompareAsNumbers() {
        QVERIFY(Version("570.124.06") > Version("570.26"));
        QVERIFY(Version("3.10") > Version("3.9"));
        QVERIFY(Version("3.9") == Version("3.9.0"));
        QCOMPARE(Version("461.09").str(), "461.09");
        for (const char* text : {"", "1..2", "1.-2", "2.7rc1", "99999999999"})
            QVERIFY2(Version(text).isNull(), text);
    }

    void onlyTheCpuTagIsTheCpuBackend() {
        QVERIFY(Backend("cpu").isCpu());
        QCOMPARE(Backend("cu126").cuda(), Version(12, 6));
        QCOMPARE(Backend("cu92").cuda(), Version(9, 2));
        QCOMPARE(Backend("rocm6.3").kind(), Backend::Kind::Rocm);
        QCOMPARE(Backend("xpu").kind(), Backend::Kind::Xpu);
        for (const char* tag : {"rocm6.3", "xpu", "musa4", "cu", "cuda"}) {
            const Backend backend(tag);
            QVERIFY2(backend.isForeign() && !backend.isCpu() && backend.cuda().isNull(), tag);
        }
    }

    void versionSpecs_data() {
        QTest::addColumn<QString>("inside");
        QTest::addColumn<QString>("outside");
        QTest::newRow("2.7") << "2.7.1"
                             << "2.8.0";
        QTest::newRow("==2.7") << "2.7.0"
                               << "2.7.1";
        QTest::newRow("=1.12") << "1.12.1"
                               << "1.1.0";
        QTest::newRow("==2.1.*") << "2.1.2"
                                 << "2.10.0";
        QTest::newRow(">=1.7, <2") << "1.13.1"
                                   << "2.0.0";
        QTest::newRow("~=2.1.1") << "2.1.2"
                                 << "2.2.0";
        QTest::newRow("~=2.1") << "2.9.0"
                               << "2.0.1";
        QTest::newRow(">2.3.1,!=2.4.0") << "2.4.1"
                                        << "2.4.0";
    }
    void versionSpecs() {
        QFETCH(QString, inside);
        QFETCH(QString, outside);
        const VersionSpec spec(QTest::currentDataTag());
        for (const VersionSpec& form : {spec, VersionSpec(spec.pipText())}) {
            QVERIFY(form.contains(Version(inside)));
            QVERIFY(!form.contains(Version(outside)));
        }
    }

    void badSpecIsAUsageError() {
        QCOMPARE(test::errorOf([] { VersionSpec("2.7; rm -rf"); }).exitCode, 2);
    }

    void argumentsStayText() { QCOMPARE(Text::tr("%1 of %2").arg(QString("C:/%2"), 7).str(), "C:/%2 of 7"); }

    void progressNamesBytesSpeedTimeAndSource() {
        const Progress progress{
            .done = 3'000'000'000, .total = 5'000'000'000, .bytesPerSecond = 10'000'000, .sources = {{"nju", 1}}};
        QCOMPARE(progress.measure().str(), "3.00 GB of 5.00 GB, 10.0 MB/s, 3 min 21 s left, from nju");
    }

    void wheelNames() {
        const auto name = WheelName::parse("torch-2.10.0%2Bcu126-1-cp312-cp312-win_amd64 (1).whl");
        QVERIFY(name);
        QCOMPARE(name->fileName, "torch-2.10.0+cu126-1-cp312-cp312-win_amd64.whl");
        QCOMPARE(name->local, "cu126");
        QCOMPARE(name->release.str(), "2.10.0");
        QVERIFY(!WheelName::parse("a-1-" + QString("py3.").repeated(100) + "py2-none-any.whl"));
        for (const char* bad : {"..%2Ftorch-1.0-py3-none-any.whl", "torch-1.0.tar.gz", "torch-1.0-py3-none-any.whl\n"})
            QVERIFY2(!WheelName::parse(bad), bad);
    }

    void wheelTags() {
        const auto fits = [](const QString& tags, const Target& target) {
            return WheelName::parse("a-1-" + tags + ".whl")->fit(target) > 0;
        };
        const Target windows{Os::Windows, Version(3, 14)};
        const Target bionic{Os::Linux, Version(3, 7), Version(2, 27)};
        QVERIFY(fits("cp314-cp314-win_amd64", windows));
        QVERIFY(fits("py3-none-win_amd64", windows));
        QVERIFY(fits("cp39-abi3-win_amd64", windows));
        QVERIFY(!fits("cp314-cp314t-win_amd64", windows));
        QVERIFY(!fits("cp314-cp314-win_arm64", windows));
        QVERIFY(fits("cp37-cp37m-manylinux2014_x86_64", bionic));
        QVERIFY(fits("py2.py3-none-any", bionic));
        QVERIFY(!fits("cp37-cp37m-manylinux_2_28_x86_64", bionic));
        QVERIFY(!fits("cp39-abi3-linux_x86_64", bionic));
    }

    void typedMachineFilesReadLikeCleanOnes_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("unquoted")
            << R"({"os":"windows","osVersion":10,"driver":560.70,"python":3.10,"gpus":[{"name":"A","computeCapability":8.6}]})";
        QTest::newRow("case")
            << R"({"OS":"Windows","OsVersion":"10","Driver":" 560.70 ","Python":"3.10","GPUs":[{"Name":"A","compute_capability":"86"}]})";
        QTest::newRow("commas") << "{\"os\":\"windows\", // "
                                   "mine\n\"osVersion\"：\"10\"，\"driver\":\"560.70\",\"python\":\"3.10\",\"gpus\":[{"
                                   "\"name\":\"A\",\"computeCapability\":\"8.6\"},],}";
        QTest::newRow("device manager")
            << R"({"os":"windows","osVersion":"10","driver":"32.0.15.6070","python":"3.10","gpus":{"name":"A","computeCapability":"8.6"},"x":[1e3]})";
    }
    void typedMachineFilesReadLikeCleanOnes() {
        QFETCH(QString, text);
        const Machine clean = parseMachine(
            R"({"os":"windows","osVersion":"10","driver":"560.70","python":"3.10","gpus":[{"name":"A","computeCapability":"8.6"}]})");
        QCOMPARE(parseMachine(text).toJson(), clean.toJson());
        QCOMPARE(clean.pythons.first().version.str(), "3.10");
        QCOMPARE(parseMachine(QJsonDocument(clean.toJson()).toJson()).toJson(), clean.toJson());
    }

    void typedValuesAreUnderstood() {
        const auto read = [](const QString& fields) { return parseMachine("{'gpus':[]," + fields + '}'); };
        for (const QString os : {"win7", "Windows7", "windows_7", "WinXP", "win8.1", "Windows 7 SP1"})
            QVERIFY2(read("'os':'" + os + "'").isOldWindows(), qPrintable(os));
        for (const QString os : {"win", "win32", "Windows_NT", "Windows 64-bit", "win10", "Windows Server 2019"})
            QVERIFY2(!read("'os':'" + os + "'").isOldWindows(), qPrintable(os));
        QCOMPARE(read("'os':'ubuntu18.04'").osVersion, "ubuntu18.04");
        for (const QString name : {"x86_64", "x86-64", "AMD64", "x64", "64-bit", ""})
            QCOMPARE(read("'os':'linux','architecture':'" + name + "'").architecture, "x86_64");
        for (const QString name : {"i686", "x86", "32-bit", "arm64", "ppc64le", "loongarch64", "ia64"})
            QCOMPARE(read("'os':'linux','architecture':'" + name + "'").architecture, name);
        QCOMPARE(read("'os':'Windows 10 32-bit'").architecture, "x86");
        QVERIFY(!read("'os':'windows','longPaths':'False'").longPaths);
        QCOMPARE(read("'os':'linux','pythons':[3.10]").pythons.first().version.str(), "3.10");
        QCOMPARE(parseMachine("{'os':'linux','gpus':[{'pciId':'10DE:2504'}]}").gpus.first().pciId, "2504");
    }

    void badMachineFilesNameTheCause_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("line 2") << "{\n\"os\" \"linux\"}";
        QTest::newRow("one machine") << "[]";
        QTest::newRow("“os”") << R"({"os":"mac","gpus":[]})";
        QTest::newRow("“gpus”") << R"({"os":"linux"})";
        QTest::newRow("CUDA version") << R"({"os":"linux","gpus":[],"driver":12.4})";
        QTest::newRow("not a version") << R"({"os":"linux","gpus":[],"driver":"new"})";
        QTest::newRow("“os” in the machine file is “win95”") << R"({"os":"win95","gpus":[]})";
        QTest::newRow("“seven”") << R"({"os":"windows","osVersion":"seven","gpus":[]})";
        QTest::newRow("“maybe”") << R"({"os":"windows","gpus":[],"longPaths":"maybe"})";
        QTest::newRow("“broken”") << R"({"os":"windows","gpus":[],"driverStatus":"broken"})";
        QTest::newRow("“pciId”") << R"({"os":"windows","gpus":[{"pciId":"25"}]})";
        QTest::newRow("64 entries") << "{'os':'linux','gpus':[" + QString("'T4',").repeated(65) + "]}";
        QTest::newRow("1000 entries") << "{'os':'linux','gpus':[],'pythons':[" + QString("{},").repeated(1001) + "]}";
        QTest::newRow("4096 characters") << "{'os':'" + QString(5000, 'x') + "'}";
        QTest::newRow("line 1") << QString("\"\\").repeated(1'000'000);
        QTest::newRow("newer") << R"({"format":2})";
    }
    void badMachineFilesNameTheCause() {
        QFETCH(QString, text);
        const Error error = test::errorOf([&] { parseMachine(text); });
        QCOMPARE(error.exitCode, 2);
        QVERIFY2(error.message.str().contains(QTest::currentDataTag()), qPrintable(error.message.str()));
    }

    void windowsDriverNumbers() {
        QCOMPARE(driverFromWindowsVersion(Version("32.0.15.6094")).str(), "560.94");
        QCOMPARE(driverFromWindowsVersion(Version("27.21.14.6109")).str(), "461.09");
        QCOMPARE(driverFromWindowsVersion(Version("32.0.16.162")).str(), "601.62");
    }
};

TS_TEST_MAIN(ModelTest, QCoreApplication)
#include "model_test.moc"
