#include "catalog/catalog.h"
#include "harness.h"
#include "support/files.h"
#include "support/log.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace ts;

class CatalogTest : public QObject {
    Q_OBJECT

    const Catalog builtIn = Catalog::load();
    const QTemporaryDir folder;

    Catalog load(const QByteArray& text) const {
        writeFile(folder.filePath("catalog.json"), text);
        return Catalog::load(folder.filePath("catalog.json"));
    }
    Catalog load(const QString& section, const QJsonArray& rows) const {
        return load(QJsonDocument(QJsonObject{{"format", 1}, {section, rows}}).toJson());
    }

private slots:
    void initTestCase() { log::start(); }

    void everyBuiltInRowIsUnderstood() {
        for (const QFileInfo& file : QDir(":/catalog").entryInfoList()) {
            const QJsonObject part = readJson(file.filePath());
            for (const QString& section : part.keys())
                QVERIFY2(builtIn.sections[section] == part[section], qPrintable(section));
        }
    }

    void aRowThatIsNotUnderstoodIsSkippedAndLogged_data() {
        QTest::addColumn<QString>("section");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QJsonValue>("value");
        const auto row = [](const char* section, const char* key, const QJsonValue& value) {
            QTest::addRow("%s %s", section, key) << section << key << value;
        };
        row("builds", "variant", "rocm6.3");
        row("builds", "torch", "3.0.0rc1");
        row("builds", "linux", QJsonObject{{"python", QJsonArray{"3.12", "3.14t"}}});
        row("cuda", "version", "rocm6.3");
        row("generations", "capability", "gfx1100");
        row("cards", "capability", "gfx1100");
        row("pythons", "os", "macos");
        row("pythons", "sha256", "00");
        row("numpy", "python", "any");
        row("sources", "name", QJsonArray());
        row("distributions", "glibc", "musl");
        row("cudnn", "cuda", "rocm6.3");
        row("cudnnLimits", "from", "next");
    }
    void aRowThatIsNotUnderstoodIsSkippedAndLogged() {
        QFETCH(QString, section);
        QFETCH(QString, key);
        QFETCH(QJsonValue, value);
        const QJsonArray known = builtIn.sections[section].toArray();
        QJsonObject odd = known.first().toObject();
        odd[key] = value;
        QJsonArray rows = known;
        rows.insert(1, odd);
        const Catalog catalog = load(section, rows);
        QCOMPARE(catalog.sections[section].toArray(), known);
        QCOMPARE(catalog.builds.size(), builtIn.builds.size());
        const QString lastLine = QString(readFile(log::folder() + "/torchsetup.log")).trimmed().section('\n', -1);
        QVERIFY2(lastLine.contains("row 2 of the catalog's " + section), qPrintable(lastLine));
    }

    void refusalsNameTheCause() {
        const auto message = [](const std::function<void()>& work) { return test::errorOf(work).message.str(); };
        QVERIFY(message([&] { load("{\"format\": 1,\n\"numpy\": [\n{},]\n}"); }).contains("line 3"));
        QVERIFY(message([&] { load("builds", {QJsonObject{{"variant", "xpu"}}}); }).contains("“builds”"));
        QVERIFY(message([&] { load("cards", QJsonArray::fromStringList(QStringList(5001))); }).contains("5000 rows"));
        QVERIFY(message([&] { identify({QString("a 1 ").repeated(750)}, {}, builtIn); }).contains("200 characters"));
    }
};

TS_TEST_MAIN(CatalogTest, QCoreApplication)
#include "catalog_test.moc"
