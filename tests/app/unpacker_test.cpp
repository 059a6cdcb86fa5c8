#include "fetch/downloader.h"
#include "fetch/hasher.h"
#include "fetch/proxy.h"
#include "harness.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/share.h"
#include "support/zip.h"
#include "unpack/unpacker.h"

#include <QRandomGenerator>

using namespace ts;

class UnpackerTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;
    using Files = QMap<QString, QByteArray>;
    const Files described{{"a-1.dist-info/METADATA", "Name: a"}, {"a-1.dist-info/RECORD", ""}};
    Files files = described;
    QByteArray wheel;
    test::Mirrors mirrors;
    std::unique_ptr<QTemporaryDir> folder;

    QString wheelPath() const { return folder->filePath("a.whl"); }
    QString unpacked() const { return folder->filePath("解压/files"); }

    bool holds(const Files& wanted) const {
        return std::ranges::all_of(wanted.keys(), [&](const QString& name) {
            return QFile::exists(unpacked() + '/' + name) && readFile(unpacked() + '/' + name) == wanted[name];
        });
    }

    /// Whether the wheel that is on disk gets unpacked.
    bool unpacks() const {
        Unpacker unpacker(wheelPath(), unpacked(), [] {});
        const qint64 size = QFileInfo(wheelPath()).size();
        unpacker.advance(size, {{0, size}});
        return QTest::qWaitFor([&] { return unpacker.hasEnded(); }, patience) && unpacker.keep();
    }

    bool unpacks(const QByteArray& bytes) const {
        writeScratchFile(wheelPath(), bytes);
        return unpacks();
    }

private slots:
    void initTestCase() {
        QByteArray noise(9'000'000, 0);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.data()), noise.size() / 4);
        files["a/large.dll"] = noise + QByteArray(3'000'000, 'x') + noise.first(500'000).toHex();
        files["a/空.py"] = "";
        for (int i = 0; i < 120; ++i)
            files[QString("a/z%1/%2.h").arg(i / 50).arg(i)] = noise.sliced(i, 37 * i).toHex();
        wheel = zipOf(files);
        writeFile(mirrors.root() + "/a.whl", wheel);
        applyNetworkSettings({});
    }
    void init() { folder = std::make_unique<QTemporaryDir>(); }

    void readsOnlyBytesThatHaveArrived() {
        QFile file(wheelPath());
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.resize(wheel.size()));
        const auto arrive = [&](Span span) {
            QVERIFY(file.seek(span.begin) && file.write(wheel.sliced(span.begin, span.size())) == span.size());
        };
        Unpacker unpacker(wheelPath(), unpacked(), [] {});
        const Span tail = unpacker.awaited(wheel.size());
        QCOMPARE(tail.end, wheel.size());
        arrive(tail);
        unpacker.advance(wheel.size(), {tail});
        QCOMPARE(unpacker.awaited(wheel.size()).size(), 0);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(unpacked() + "/a/z2/119.h"), patience);

        for (qint64 end = 0; end < tail.begin - 700'001;) {
            arrive({end, end + 700'001});
            unpacker.advance(wheel.size(), {{0, end += 700'001}, tail});
        }
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(unpacked() + "/a/large.dll").size() > 5'000'000, patience);
        QVERIFY(!unpacker.hasEnded());
        arrive({tail.begin - 700'001, tail.begin});
        unpacker.advance(wheel.size(), {{0, wheel.size()}});
        QTRY_VERIFY_WITH_TIMEOUT(unpacker.hasEnded(), patience);
        QCOMPARE(unpacker.keep().value_or(WheelDirectory()).members.size(), files.size());
        QVERIFY(holds(files));
    }

    void readsZip64AndMembersThatAreNotCompressed() {
        LargeZip zip(wheelPath());
        for (const QString& name : files.keys())
            zip.add(name, false, [&](QIODevice& entry) { entry.write(files[name]); });
        zip.finish();
        QVERIFY(unpacks() && holds(files));
    }

    void leavesAWheelWithAnUnsafePath_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"../x", "a/../../x", "/x", "C:/x", "a\\..\\..\\x", "a/x:stream", "a/.. /x", "a/x.", "a/NUL", "a/com1.txt",
              "a//x", "./x", "a/x\n", "a-1.dist-info/RECORD/x", "b-1.dist-info/x"})
            QTest::newRow(name) << name;
    }
    void leavesAWheelWithAnUnsafePath() {
        QFETCH(QString, name);
        Files bad = described;
        bad[name] = "x";
        QVERIFY(!unpacks(zipOf(bad)));
        QCOMPARE(folderSize(folder->path()), QFileInfo(wheelPath()).size());
    }

    void takesNamesThatOnlyLookUnsafe() {
        Files odd = described;
        for (const char* name : {"a/..x", "a/.hidden", "a/console.py", "a/null/x", "a/a b.txt", "a.data.py"})
            odd[name] = name;
        QVERIFY(unpacks(zipOf(odd)) && holds(odd));
    }

    void leavesADamagedWheel() {
        QVERIFY(!unpacks(QByteArray(wheel).replace(5'000'000, 4, "oops")));
        QVERIFY(!unpacks(wheel.chopped(100)));
        // A member that inflates to more than its directory says is stopped there.
        const qsizetype entry = wheel.lastIndexOf("a/large.dll") - 46;
        QVERIFY(!unpacks(QByteArray(wheel).replace(entry + 24, 4, QByteArray("\1\0\0\0", 4))));
        QVERIFY(!QFile::exists(unpacked()));
    }

    void keepsUpWithTheDownloadAndOutlastsABadMirror() {
        const QString good = mirrors.serve({{"rate", 2e6}});
        const QString bad = mirrors.serve({{"rate", 1e6}, {"corrupt", true}});
        for (const QStringList& urls : {QStringList{good}, {good, bad}}) {
            init();
            bool isUnpacked = false;
            Download job{.target = wheelPath(),
                         .sha256 = hashFile(mirrors.root() + "/a.whl", {}),
                         .unpackTo = unpacked(),
                         .onUnpacked = [&](const WheelDirectory&, const QString&) { isUnpacked = true; }};
            for (const QString& url : urls)
                job.links << Link{url, QUrl(url + "/a.whl"), 2};
            bool overlaps = false;
            Progress last;
            Task task;
            task.onProgress = [&](const Progress& progress) {
                overlaps |= progress.done < progress.total && progress.unpacking.done > 0;
                last = progress;
            };
            download({job}, task);
            QVERIFY(isUnpacked && holds(files));
            QVERIFY(overlaps || urls.size() > 1);
            QCOMPARE(last.fraction().value_or(0), 1.0);
        }
    }

    void threadsMayMakeTheSameParents() {
        const auto make = [&](qsizetype i) { makeFolder(folder->filePath(QString("%1/a/b/c/%2").arg(i / 4).arg(i))); };
        QCOMPARE(test::errorOf([&] { inParallel(200, 4, make); }).code, "");
    }

    void theTimeLeftCoversUnpacking() {
        constexpr qint64 mb = 1'000'000;
        Progress progress{.done = 900 * mb, .total = 1000 * mb, .bytesPerSecond = 100 * mb};
        progress.unpacking = {
            .done = 100 * mb, .total = 1000 * mb, .timedBytes = 100 * mb, .timedMs = 10'000, .threads = 3};
        QCOMPARE(progress.measure().english(), "900 MB of 1.00 GB, 100 MB/s, 30 s left");
        QCOMPARE(progress.fraction().value_or(0), 0.5);
        progress.done = progress.total;
        progress.unpacking.longestLeft = 500 * mb;
        QCOMPARE(progress.measure().english(), "100 MB of 1.00 GB, 50 s left");
    }

    void sharingReplacesAFileAndNeverWritesThroughIt() {
        const QString first = folder->filePath("first"), second = folder->filePath("second");
        const QString place = folder->filePath("env/深/x");
        writeFile(first, "first");
        writeFile(second, "second");
        shareFiles({{first, place}}, {}, {});
        const platform::FileState before = platform::stateOf(second);
        shareFiles({{second, place}}, {}, {});
        QCOMPARE(readFile(first), "first");
        QCOMPARE(before.size, 6);
        writeScratchFile(second, "changed");
        QVERIFY(platform::stateOf(second) != before);
        platform::letAllUsersRead(folder->filePath("env"));
        QVERIFY(QFile::remove(second) && QByteArrayList({"second", "changed"}).contains(readFile(place)));
    }
};

TS_TEST_MAIN(UnpackerTest, QCoreApplication)
#include "unpacker_test.moc"
