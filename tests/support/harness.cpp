#include "harness.h"

#include "probe/probe.h"
#include "support/files.h"

#include <QJsonDocument>
#include <QTcpSocket>

namespace ts::test {

std::optional<int> runChildIfAsked(int argc, char** argv) {
    platform::harden();
    return runDriverQueryIfAsked(argc, argv);
}

int runSuite(QObject& suite, int argc, char** argv) {
    const QTemporaryDir home;
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys()) {
        if (name.startsWith("PIP_") || name.startsWith("UV_") || name.endsWith("_proxy", Qt::CaseInsensitive))
            qunsetenv(name.toLatin1());
    }
    qputenv("TORCHSETUP_HOME", home.filePath("home").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("WORKON_HOME", home.filePath("virtualenvs").toLocal8Bit());
    qputenv("JUPYTER_DATA_DIR", home.filePath("jupyter").toLocal8Bit());
    qputenv("PIP_CONFIG_FILE", "/dev/null");
    return QTest::qExec(&suite, argc, argv);
}

QString dataFile(const QString& name) {
    return TESTS_FOLDER "/data/" + name;
}

QString python() {
    return platform::os() == Os::Windows ? "C:/Python311/python.exe" : "/usr/bin/python3";
}

void useNvml(const QString& setting) {
    const QByteArray folder = setting.isEmpty() ? "/nowhere" : STANDIN_FOLDER;
    qputenv("STANDIN_NVML", setting.toUtf8());
    qputenv(platform::os() == Os::Windows ? "ProgramW6432" : "LD_LIBRARY_PATH",
            platform::os() == Os::Windows ? "Z:" + folder : folder);
}

Catalog standinCatalog(const QString& url) {
    Catalog catalog = Catalog::load();
    catalog.sources = {{.name = "official", .origin = true, .connections = 4, .torch = url + "/whl/"}};
    catalog.date = QDate::currentDate();
    catalog.vcRuntimeUrls = {url + "/none"};
    for (qint64& size : catalog.sizes)
        size /= 100;
    return catalog;
}

Error errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error;
    } catch (const Cancelled&) {
        return {"cancelled", {}, {}};
    }
    return {{}, {}, {}};
}

Mirrors::Mirrors() {
    // Not pipes, for the reason given in support/process.cpp.
    const QString output = m_root.filePath("server.log");
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(output);
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.start(python(), {"-B", "-X", "utf8", TESTS_FOLDER "/support/serve.py"});
    if (!m_process.waitForStarted())
        qFatal("The mirror did not start: %s", qPrintable(m_process.errorString()));
    m_tree.adopt();
    waitFor([&] { return readFile(output).endsWith('\n'); });
    m_port = readFile(output).trimmed().toUShort();
}

Mirrors::~Mirrors() {
    m_tree.kill();
    m_process.waitForFinished();
}

void Mirrors::publish(int padding) {
    ask({{"publish", root()}, {"padding", padding}});
}

QString Mirrors::serve(QJsonObject behaviour) {
    behaviour["root"] = root();
    return ask(behaviour).value("url").toString();
}

QJsonObject Mirrors::ask(const QJsonObject& request) {
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, m_port);
    socket.write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');
    waitFor([&] { return socket.canReadLine(); });
    return QJsonDocument::fromJson(socket.readLine()).object();
}

void Mirrors::waitFor(const std::function<bool()>& condition) const {
    if (!QTest::qWaitFor(condition, 60'000))
        qFatal("The mirror failed: %s", readFile(m_root.filePath("server.log")).constData());
}

} // namespace ts::test
