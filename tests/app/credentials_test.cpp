#include "harness.h"
#include "support/credentials.h"
#include "support/mask.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace ts;

class CredentialsTest : public QObject {
    Q_OBJECT

private slots:
    // These come first, while no password is known.
    void unknownPasswordsAreMasked_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("masked");
        const auto row = [](const char* text, const char* masked = nullptr) {
            QTest::newRow(text) << text << (masked != nullptr ? masked : text);
        };
        row("https://li:a/b@host.test/simple", "https://***@host.test/simple");
        row("\"url\": \"https://li:a\\\"b c@d@host.test/simple\",", "\"url\": \"https://***@host.test/simple\",");
        row("https://first.last:a?b#c@host.test", "https://***@host.test");
        row("https://to/ken@nexus/simple", "https://***@nexus/simple");
        row("https://to.ken@host.test", "https://***@host.test");
        row("--index-url token@host.test/simple --yes", "--index-url ***@host.test/simple --yes");
        row("--conda-url=https:/li:a b@host.test", "--conda-url=***@host.test");
        row("proxy li:secret@proxy:80", "proxy li:***@proxy:80");
        row("http://a:1@x.test http://b:2@y.test", "http://***@x.test http://***@y.test");
        row("git+https://example.org/lab/clip.git@v1");
        row("http://127.0.0.1:8080/feed@Local/simple failed; ask admin@example.org");
        row("torch @ file:///C:/a@b/torch.whl");
        row("C:\\Users\\li@lab\\env");
    }
    void unknownPasswordsAreMasked() {
        QFETCH(QString, text);
        QFETCH(QString, masked);
        QCOMPARE(maskPasswords(text), masked);
    }

    void aLoginIsTakenOutAndPutBack_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("encoded");
        const auto row = [](const char* typed, const char* encoded) { QTest::newRow(typed) << typed << encoded; };
        row("li:a/b", "li:a%2Fb");
        row("li:123/b", "li:123%2Fb");
        row("li:/b", "li:%2Fb");
        row("li:a@b/c", "li:a%40b%2Fc");
        row("li@lab.test:a:b", "li%40lab.test:a%3Ab");
        row("li:a \"b\\#?", "li:a%20%22b%5C%23%3F");
        row("li:密", "li:%E5%AF%86");
        row("li:p%40ss100%", "li:p%40ss100%25");
        row("li:a://b", "li:a%3A%2F%2Fb");
        row("to/ken", "to%2Fken");
        row("token:", "token:");
    }
    void aLoginIsTakenOutAndPutBack() {
        QFETCH(QString, typed);
        QFETCH(QString, encoded);
        for (const QString rest : {"index.test/simple", "127.0.0.1:8080/feed@Local/", "[::1]:80"}) {
            QCOMPARE(credentials::detach("https://" + typed + '@' + rest), "https://" + rest);
            QCOMPARE(credentials::attach("https://" + rest), "https://" + encoded + '@' + rest);
        }
    }

    void otherTextIsLeftAlone() {
        for (const char* text : {"https://a.test/users/li@lab.test/", "http://tfs:8080/feed@Local/pypi",
                                 "file:///wheels/li@lab.test", "D:/li@lab.test", "torch @ https://a.test", ""})
            QCOMPARE(credentials::detach(text), text);
        QCOMPARE(credentials::detach("http://li:a/b@nexus:8081/x"), "http://nexus:8081/x");
        QCOMPARE(credentials::detach("http://li:a/b@[broken:x"), "http://[broken:x");
    }

    void aLoginGoesToItsOwnOriginOnly() {
        credentials::detach("https://a:1@own.test/one/simple");
        credentials::detach("https://b:2@own.test/two/simple");
        QCOMPARE(credentials::attach("https://own.test/one/files/x"), "https://a:1@own.test/one/files/x");
        QCOMPARE(credentials::attach("https://own.test:443/two/zip"), "https://b:2@own.test:443/two/zip");
        for (const char* other : {"http://own.test/one/", "https://own.test:8443/one/", "https://own.test.example/",
                                  "https://cdn.own.test/one/", "--json"})
            QCOMPARE(credentials::attach(other), other);
        credentials::detach("http://c:3@plain.test/");
        QCOMPARE(credentials::attach("https://plain.test/x"), "https://c:3@plain.test/x");
    }

    void aKnownPasswordIsMaskedInEverySpelling() {
        const QString password = "Qz \"\\/密🔑zQ";
        credentials::detach("https://li:" + password + "@known.test");
        const QString json = QJsonDocument(QJsonArray{password}).toJson(QJsonDocument::Compact);
        for (const QString& spelled : {password, QString(QUrl::toPercentEncoding(password)), json.mid(2).chopped(2),
                                       QString("Qz%20\\\"\\\\%2f\\u5bc6\\ud83d\\udd11zQ")})
            QCOMPARE(maskPasswords("denied: " + spelled + '.'), "denied: ***.");
    }
};

TS_TEST_MAIN(CredentialsTest, QCoreApplication)
#include "credentials_test.moc"
