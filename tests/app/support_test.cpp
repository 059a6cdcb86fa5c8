#include "fetch/fetch.h"
#include "harness.h"
#include "platform/platform.h"
#include "support/archive.h"
#include "support/files.h"
#include "support/home.h"
#include "support/language.h"
#include "support/mask.h"
#include "support/process.h"
#include "support/zip.h"

#include <QScopeGuard>
#include <QStringEncoder>

#include <clocale>
#include <thread>

using namespace ts;

namespace {

/// Writes a tar file with Python's tarfile. `entries` calls add(name, data, mode) and link(name, target, type).
void makeTar(const QString& path, const QString& compression, const QString& format, const QString& entries) {
    const QString script = R"(
import io, sys, tarfile
from tarfile import LNKTYPE, SYMTYPE
def add(name, data, mode=0o644):
    info = tarfile.TarInfo(name)
    info.size, info.mode = len(data), mode
    tar.addfile(info, io.BytesIO(data))
def link(name, target, kind=SYMTYPE):
    info = tarfile.TarInfo(name)
    info.type, info.linkname = kind, target
    tar.addfile(info)
with tarfile.open(sys.argv[1], 'w:' + sys.argv[2], format=getattr(tarfile, sys.argv[3]), encoding='utf-8') as tar:
    exec(sys.argv[4])
)";
    const Outcome outcome = run({test::python(), {"-c", script, path, compression, format, entries}}, {});
    QVERIFY2(outcome.ok(), qPrintable(outcome.output));
}

QString unpackError(const QString& archive, const QString& folder, const Task& task = {}) {
    return test::errorOf([&] { unpackArchive(archive, folder, std::identity(), task); }).code;
}

} // namespace

class SupportTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingReadsAlike() {
        const QString text = "name: 显卡\r\nx\r";
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QCOMPARE(decodeText(QStringEncoder(encoding)(text)), "name: 显卡\nx\n");
            QCOMPARE(decodeText(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)), "name: 显卡\nx\n");
        }
        QCOMPARE(decodeText("name: \xcf\xd4\xbf\xa8\n"), "name: 显卡\n");
        // Latin-1 is neither UTF-8 nor GBK, and loses only its own letter.
        QCOMPARE(decodeText("caf\xe9\ntorch\n"), "caf\ufffd\ntorch\n");
    }

    void ourJsonIsUtf8UnlessItHasABom() {
        const QTemporaryDir folder;
        const auto cacheIn = [&](const QByteArray& bytes) {
            writeFile(folder.filePath("settings.json"), bytes);
            return readJson(folder.filePath("settings.json")).value("cache").toString();
        };
        const QString text = "{\r\n\"cache\": \"D:/缓存\"\r\n}\r\n";
        QCOMPARE(cacheIn(text.toUtf8()), "D:/缓存");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            QCOMPARE(cacheIn(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)), "D:/缓存");
        QCOMPARE(cacheIn("{\"cache\": \"\xcf\xd4\xbf\xa8\"}"), "");
    }

    void oversizedFilesAreRefused() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("big"), QByteArray(largestUserFile + 1, ' '));
        QCOMPARE(test::errorOf([&] { readUserFile(folder.filePath("big")); }).code, "file-too-large");
        QCOMPARE(readFile(folder.filePath("big")).size(), largestUserFile + 1);
        QVERIFY(QFile::resize(folder.filePath("big"), largestFileInMemory + 1));
        QCOMPARE(test::errorOf([&] { readJson(folder.filePath("big")); }).code, "file-too-large");
    }

    void aTarKeepsItsNamesLinksAndModes_data() {
        QTest::addColumn<QString>("compression");
        QTest::addColumn<QString>("format");
        QTest::addColumn<bool>("cLocale");
        QTest::newRow("gzip") << "gz"
                              << "PAX_FORMAT" << false;
        QTest::newRow("bzip2") << "bz2"
                               << "GNU_FORMAT" << false;
        QTest::newRow("xz, C locale") << "xz"
                                      << "PAX_FORMAT" << true;
        QTest::newRow("plain, C locale") << ""
                                         << "GNU_FORMAT" << true;
    }

    void aTarKeepsItsNamesLinksAndModes() {
        QFETCH(QString, compression);
        QFETCH(QString, format);
        QFETCH(bool, cLocale);
        const QByteArray usual = std::setlocale(LC_CTYPE, nullptr);
        const auto restore = qScopeGuard([&] { std::setlocale(LC_CTYPE, usual); });
        if (cLocale)
            std::setlocale(LC_CTYPE, "C");
        const QTemporaryDir folder;
        const QString archive = folder.filePath("下载.tar");
        makeTar(archive, compression, format,
                "link('bin/python', 'python3'); link('bin/python3', 'python3.11');"
                "add('bin/python3.11', b'program', 0o755); link('bin/copy', 'bin/python3.11', LNKTYPE);"
                "add('文档/café.txt', b'text'); link('链接', '文档/café.txt'); add('n' * 120, b'long');"
                "link('loop', 'loop'); add('empty', b''); add('large', bytes(range(256)) * 10000)");
        const QDir out(folder.filePath("我的 环境"));
        QCOMPARE(unpackError(archive, out.path()), "");
        const bool isLinux = platform::os() == Os::Linux;
        for (const char* name : {"bin/python", "bin/python3", "bin/python3.11", "bin/copy"}) {
            QCOMPARE(readFile(out.filePath(name)), "program");
            QCOMPARE(QFileInfo(out.filePath(name)).isExecutable(), isLinux);
        }
        QCOMPARE(QFileInfo(out.filePath("bin/python")).isSymbolicLink(), isLinux);
        QCOMPARE(readFile(out.filePath("文档/café.txt")), "text");
        QVERIFY(!QFileInfo(out.filePath("文档/café.txt")).isExecutable());
        QCOMPARE(readFile(out.filePath("链接")), "text");
        QCOMPARE(readFile(out.filePath(QString(120, 'n'))), "long");
        QVERIFY(out.exists("empty"));
        QCOMPARE(readFile(out.filePath("large")).count('\x1a'), 10000);

        // The checksum is the last thing in a compressed file, after the tar's own end.
        if (!compression.isEmpty()) {
            QByteArray bytes = readFile(archive);
            bytes[bytes.size() - 3] ^= 0x55;
            writeFile(archive, bytes);
            QCOMPARE(unpackError(archive, folder.filePath("damaged")), "bad-archive");
        }
    }

    void aHardLinkCannotLeaveTheFolder() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("private"), "x");
        makeTar(folder.filePath("a.tar"), "", "GNU_FORMAT", "link('copy', '../private', LNKTYPE)");
        QCOMPARE(unpackError(folder.filePath("a.tar"), folder.filePath("out")), "unsafe-archive");
        QVERIFY(!QFile::exists(folder.filePath("out/copy")));
    }

    void cancelEndsUnpackingBetweenEntries() {
        const QTemporaryDir folder;
        const QString archive = folder.filePath("padded.tar.bz2");
        // A few hundred kilobytes that hold 20 GB of the zeros with which a tar file is padded.
        const QString script = "import bz2, sys; open(sys.argv[1], 'wb').write(bz2.compress(bytes(4000000)) * 5000)";
        QVERIFY(run({test::python(), {"-c", script, archive}}, {}).ok());
        const Task task;
        const std::jthread user([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(200));
            task.cancel();
        });
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(unpackError(archive, folder.filePath("out"), task), "cancelled");
        QVERIFY(clock.elapsed() < 3000);
    }

    void personalDataIsMasked() {
        qputenv("USERNAME", "zhangsan");
        QCOMPARE(maskPersonal("https://me:p@ss@host/simple/a.whl?token=abc x"), "https://***@host/simple/a.whl?*** x");
        QCOMPARE(maskPersonal(QDir::homePath() + "/env"), "<home>/env");
        QCOMPARE(maskPersonal(R"("D:\\Users\\张 三\\env")"), R"("D:\\Users\\<user>\\env")");
        QCOMPARE(maskPersonal("/home/li/env by ZhangSan"), "/home/<user>/env by <user>");
    }

    void zipsKeepChineseNames() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("日志.zip"), zipOf({{"a", "1"}, {"日志.txt", "2"}}));
        QFile file(folder.filePath("日志.zip"));
        QCOMPARE(readZipEntry(file, QRegularExpression("^日志"), 10), "2");
        QCOMPARE(unpackError(file.fileName(), folder.filePath("解压")), "");
        QCOMPARE(readFile(folder.filePath("解压/日志.txt")), "2");
    }

    void aLargeZipKeepsItsProgramsExecutable() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("bundle.zip");
        LargeZip zip(path);
        zip.add("程序", true, [](QIODevice& entry) { entry.write("1"); });
        zip.add("text", false, [](QIODevice& entry) { entry.write("2"); });
        zip.finish();
        QStringList programs;
        const auto note = [&](const ArchiveEntry& entry, const auto&) {
            if (entry.executable)
                programs << entry.name;
        };
        walkArchive(path, note, {});
        QCOMPARE(programs, QStringList{"程序"});
        QByteArray bytes;
        const auto keep = [&](QIODevice& entry) { bytes += entry.read(10); };
        QVERIFY(withZipEntry(path, "程序", keep) && withZipEntry(path, "text", keep) &&
                !withZipEntry(path, "TEXT", keep));
        QCOMPARE(bytes, "12");
    }

    void systemHashIsSha256() {
        platform::Sha256 hash;
        hash.add("a");
        hash.add("bc");
        QCOMPARE(hash.hex(), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    }

    void childArgumentsAndOutputStayText() {
        const QString argument = "我的 \"env\" & %PATH% $(x)";
        const Outcome outcome =
            run({test::python(), {"-c", "import sys; print(sys.argv[1]); sys.exit(3)", argument}}, {});
        QCOMPARE(outcome.output.trimmed(), argument);
        QCOMPARE(outcome.exitCode, 3);
        QCOMPARE(run({"/no/such/program"}, {}).end, Outcome::End::NotStarted);
    }

    void cancelEndsTheWholeTree() {
        const QTemporaryDir folder;
        const QString beat = folder.filePath("beat");
        const QString grandchild = "import sys, time\nfor _ in range(600):\n open(sys.argv[1], 'a').write('.'); "
                                   "print(1, flush=True); time.sleep(0.05)";
        Command command{
            test::python(),
            {"-c", "import subprocess, sys; subprocess.run([sys.executable, '-c'] + sys.argv[1:])", grandchild, beat}};
        const Task task;
        QElapsedTimer clock;
        command.onLine = [&](const QString&) {
            clock.start();
            task.cancel();
        };
        QCOMPARE(test::errorOf([&] { run(command, task); }).code, "cancelled");
        QVERIFY(clock.elapsed() < 2000);
        QTest::qWait(200);
        const qint64 beats = QFileInfo(beat).size();
        QTest::qWait(500);
        QVERIFY(beats > 0);
        QCOMPARE(QFileInfo(beat).size(), beats);
    }

    void aSecondCopyIsTold() {
        auto lock = home::lock();
        QCOMPARE(test::errorOf([] { home::lock(); }).code, "already-running");
        lock.reset();
        QVERIFY(home::lock());
        // What a killed run leaves: an empty file, or one that names a process number now in other hands.
        for (const QByteArray& left : {QByteArray(), QByteArray::number(QCoreApplication::applicationPid()) + '\n'}) {
            writeFile(home::path("torchsetup.lock"), left);
            QVERIFY(home::lock());
        }
    }

    void spaceIsAddedUpPerVolume() {
        const auto disks = [](const QString& path) { return Disk{path.left(2), 100}; };
        QCOMPARE(test::errorOf([&] { checkSpace({{"C:/cache", 60}, {"D:/env", 60}}, disks); }).code, "");
        QCOMPARE(test::errorOf([&] { checkSpace({{"C:/cache", 60}, {"C:/env", 60}}, disks); }).code, "disk-full");
    }

    void languageReachesEarlierText() {
        const Text text = Text::tr("Driver");
        language::use("zh_CN");
        QCOMPARE(text.str(), "显卡驱动");
        QCOMPARE(text.english(), "Driver");
        language::use("en");
        QCOMPARE(text.str(), "Driver");
    }
};

TS_TEST_MAIN(SupportTest, QCoreApplication)
#include "support_test.moc"
