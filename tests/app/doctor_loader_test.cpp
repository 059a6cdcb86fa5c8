#include "doctor/loader.h"
#include "harness.h"
#include "support/files.h"

#include <QtEndian>

#include <array>

using namespace ts;
using namespace ts::doctor;

class DoctorLoaderTest : public QObject {
    Q_OBJECT

    using Imports = QMap<QByteArray, QByteArrayList>;
    static constexpr quint16 amd64 = 0x8664;
    static constexpr quint16 x86 = 0x14c;
    std::unique_ptr<QTemporaryDir> folder;

    /// A DLL of tables alone, in one section whose addresses are its offsets.
    static QByteArray dll(const Imports& imports = {}, const QByteArrayList& exports = {}, quint16 machine = amd64) {
        constexpr qsizetype header = 64, optional = header + 24, section = optional + 240, body = 512;
        QByteArray bytes(body, '\0');
        const auto put = [&](qsizetype at, qsizetype value) { qToLittleEndian<quint32>(value, bytes.data() + at); };
        const auto add = [&](const QByteArray& content) { return bytes.append(content).size() - content.size(); };
        const auto room = [&](qsizetype size) { return add(QByteArray(size, '\0')); };
        bytes.replace(0, 2, "MZ").replace(header, 2, "PE");
        put(0x3c, header);
        put(header + 4, machine + 0x10000);
        put(header + 20, section - optional);

        const qsizetype directory = room(40);
        const qsizetype names = room(4 * exports.size());
        put(optional + 112, directory);
        put(directory + 24, exports.size());
        put(directory + 32, names);
        for (qsizetype i = 0; i < exports.size(); ++i)
            put(names + 4 * i, add(exports[i] + '\0'));

        qsizetype entry = room(20 * (imports.size() + 1));
        put(optional + 120, entry);
        for (const auto& [library, functions] : imports.asKeyValueRange()) {
            const qsizetype thunks = room(8 * (functions.size() + 1));
            put(entry, thunks);
            put(entry + 12, add(library + '\0'));
            for (qsizetype i = 0; i < functions.size(); ++i)
                put(thunks + 8 * i, add(QByteArray(2, '\0') + functions[i] + '\0'));
            entry += 20;
        }
        put(section + 12, body);
        put(section + 16, bytes.size() - body);
        put(section + 20, body);
        return bytes;
    }

    void write(const QString& name, const QByteArray& bytes) { writeFile(folder->filePath(name), bytes); }

    /// The problems of loading lib/torch.dll, one a line.
    QString walk() const {
        constexpr std::array kinds{"missing", "other-machine", "damaged", "too-old"};
        const SearchOrder order{.program = {folder->filePath("python")},
                                .system = {folder->filePath("system")},
                                .variable = {folder->filePath("path1"), folder->filePath("path2")}};
        QStringList lines;
        for (const LoadProblem& problem : walkImports({folder->filePath("lib/torch.dll")}, order, {})) {
            const QStringList words{kinds.at(static_cast<size_t>(problem.kind)),
                                    problem.path.isEmpty() ? problem.library
                                                           : problem.path.mid(folder->path().size() + 1),
                                    "for", QFileInfo(problem.neededBy).fileName(), problem.lacks};
            lines << words.join(' ').trimmed();
        }
        return lines.join('\n');
    }

private slots:
    void init() { folder = std::make_unique<QTemporaryDir>(); }

    void theAbsentFileIsNamedAndNotTheOneBeingLoaded() {
        write("lib/torch.dll", dll({{"fbgemm.dll", {"gemm"}}, {"api-ms-win-crt-heap-l1-1-0.dll", {"malloc"}}}));
        write("lib/fbgemm.dll", dll({{"torch.dll", {}}, {"nvToolsExt64_1.dll", {"mark"}}}, {"gemm"}));
        QCOMPARE(walk(), "missing nvToolsExt64_1.dll for fbgemm.dll");
        write("path2/nvToolsExt64_1.dll", dll({}, {"mark"}));
        QCOMPARE(walk(), "");
    }

    void pythonThreeSixZeroLacksAFunction() {
        write("lib/torch.dll", dll({{"python36.dll", {"Py_Initialize", "PySlice_Unpack"}}}));
        write("python/python36.dll", dll({}, {"Py_Initialize"}));
        QCOMPARE(walk(), "too-old python/python36.dll for torch.dll PySlice_Unpack");
    }

    void theFirstCopyInTheLoadersOrderCounts() {
        write("lib/torch.dll", dll({{"msvcp140.dll", {"lock"}}}));
        for (const QString place : {"path2", "path1", "system", "python", "lib"}) {
            write(place + "/msvcp140.dll", dll());
            QCOMPARE(walk(), "too-old " + place + "/msvcp140.dll for torch.dll lock");
            write(place + "/msvcp140.dll", dll({}, {"lock"}));
            QCOMPARE(walk(), "");
        }
    }

    void a32BitCopyIsPassedOverAndADamagedOneIsNot() {
        write("lib/torch.dll", dll({{"zlibwapi.dll", {}}}));
        write("path1/zlibwapi.dll", dll({}, {}, x86));
        QCOMPARE(walk(), "other-machine path1/zlibwapi.dll for torch.dll");
        write("path2/zlibwapi.dll", dll());
        QCOMPARE(walk(), "");
        write("path1/zlibwapi.dll", "<html>Not found</html>");
        QCOMPARE(walk(), "damaged path1/zlibwapi.dll for torch.dll");
    }

    void aFileThatWasCutShortIsDamaged() {
        const QByteArray whole = dll({{"c10.dll", {"one"}}}, {"two"});
        for (qsizetype size = 0; size <= whole.size(); size += size + 7 < whole.size() ? 7 : 1) {
            write("cut.dll", whole.first(size));
            QCOMPARE(readBinary(folder->filePath("cut.dll")).state,
                     size == whole.size() ? Binary::State::Fits : Binary::State::Damaged);
        }
    }

    void aRealProgramIsRead() {
        const Binary own = readBinary(QCoreApplication::applicationFilePath());
        QCOMPARE(own.state, Binary::State::Fits);
        QVERIFY(std::ranges::any_of(own.needs, [](const Binary::Need& need) {
            return (need.library == "libc.so.6" || need.library == "KERNEL32.dll") && !need.names.isEmpty();
        }));
    }
};

TS_TEST_MAIN(DoctorLoaderTest, QCoreApplication)
#include "doctor_loader_test.moc"
