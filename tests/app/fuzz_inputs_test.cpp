#include "../fuzz/targets.h"
#include "doctor/loader.h"
#include "harness.h"
#include "support/files.h"

#include <QtEndian>

using namespace ts;

/// Replays the fuzzer's seeds, and the inputs with which it found faults, in the ordinary build.
class FuzzInputsTest : public QObject {
    Q_OBJECT

    const QDir inputs{test::dataFile("../fuzz/inputs")};

private slots:
    void everyTargetHasInputs() {
        QCOMPARE(inputs.entryList(QDir::Dirs | QDir::NoDotAndDotDot), fuzz::targets().keys());
    }

    void aLibraryWithTooManySegmentsIsDamaged() {
        const QTemporaryDir folder;
        const auto withSegments = [&](quint16 count) {
            constexpr int tableAt = 32, countAt = 56, first = 64, size = 56; // in an ELF file
            QByteArray bytes = readFile(inputs.filePath("binary/elf"));
            qToLittleEndian<quint64>(bytes.size(), bytes.data() + tableAt);
            qToLittleEndian(count, bytes.data() + countAt);
            bytes += bytes.mid(first + size, size) + bytes.mid(first, size).repeated(count - 1);
            writeFile(folder.filePath("a.so"), bytes);
            return doctor::readBinary(folder.filePath("a.so"));
        };
        QCOMPARE(withSegments(500).needs.value(0).names, QByteArrayList{"V_1"});
        QCOMPARE(withSegments(600).state, doctor::Binary::State::Damaged);
    }

    void replay_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("name");
        for (const QString& target : fuzz::targets().keys()) {
            for (const QString& name : QDir(inputs.filePath(target)).entryList(QDir::Files))
                QTest::newRow(qPrintable(target + '/' + name)) << target << name;
        }
    }
    void replay() {
        QFETCH(QString, target);
        QFETCH(QString, name);
        try {
            QCOMPARE(fuzz::feed(target, readFile(inputs.filePath(target + '/' + name))), !name.startsWith("refused-"));
        } catch (const std::logic_error& broken) {
            QFAIL(broken.what());
        }
    }
};

TS_TEST_MAIN(FuzzInputsTest, QCoreApplication)
#include "fuzz_inputs_test.moc"
