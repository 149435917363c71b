#include <QApplication>
#include <QDialog>
#include <QProcess>
#include <QSpinBox>
#include <QSysInfo>
#include <QTcpSocket>

#include "app/lecturer.h"
#include "app/serve/ticket_api.h"
#include "engine/runtime/run.h"
#include "engine/text/problem.h"
#include "support/runs.h"
#include "support/topics.h"

namespace port_test {

using namespace scalelab;
using namespace scalelab::app;
using namespace scalelab::runtime;
using namespace scalelab::test;

namespace {

using Interfaces = HttpServer::Interfaces;

constexpr const char* kShop = R"(
sale: {seats: 200}
nodes:
  fans: {kind: clients, rate: 1, mix: {browse: 100%}, timeout: 2s}
  lb: {kind: load_balancer, check_interval: off}
  api: {kind: app, replicas: 4, work: 1ms}
  db: {kind: database, work: 1ms}
wires: [fans -> lb -> api -> db]
)";

QString curl(const QStringList& arguments) {
    QProcess process;
    process.start("curl", QStringList{"--disable", "--silent", "--noproxy", "*", "--max-time", "30", "--write-out",
                                      "<%{http_code}>"} +
                              arguments);
    process.waitForFinished(-1);
    return process.readAllStandardOutput();
}

/// Eight fans at once.
QString race(const QString& address) {
    return curl({"--parallel", "--parallel-immediate", "--request", "POST", address + "/seats/A-12/hold?fan=[1-8]"});
}

struct ServiceNode {
    explicit ServiceNode(const Overrides& overrides = {}, Interfaces interfaces = Interfaces::Loopback,
                         const HttpServer::Limits& limits = {})
        : shop(runtime, 0, interfaces, limits) {
        runtime.load(read(kShop, overrides));
        runtime.play();
    }
    QString get(const QString& path) const { return curl({"--path-as-is", shop.addresses().front() + path}); }
    QString post(const QString& path) const { return curl({"--request", "POST", shop.addresses().front() + path}); }
    void connect(QTcpSocket& socket, const char* from = "127.0.0.1") const {
        QVERIFY(socket.bind(QHostAddress(from)));
        socket.connectToHost(QHostAddress::LocalHost, shop.port().number());
        QVERIFY(socket.waitForConnected());
    }

    LiveRuntime runtime;
    TicketApi shop;
};

QString allUntilClosed(QTcpSocket& socket) {
    QByteArray bytes;
    while (socket.waitForReadyRead()) bytes += socket.readAll();
    return socket.state() == QAbstractSocket::UnconnectedState ? bytes : "still open";
}

}  // namespace

class PortTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(*qApp); }

    void serveLetsCurlRaceForASeat() {
        const QTemporaryDir folder;
        writeAtomically(folder.filePath("shop.yaml"), kShop);
        QProcess server;
        server.start(SCALELAB_PROGRAM, {"serve", folder.filePath("shop.yaml"), "--port", "0"});
        QVERIFY(server.waitForReadyRead());
        const QString line = server.readLine().trimmed();
        QVERIFY2(line.startsWith("listening on http://127.0.0.1:"), qPrintable(line));
        const QString address = line.section(' ', -1);
        const QString answers = race(address);
        QCOMPARE(answers.count("<200>"), 1);
        QCOMPARE(answers.count("<409>"), 7);
        VERIFY_CONTAINS(curl({"--request", "POST", address + "/seats/11/hold"}), R"("name":"A-12","held":false)");
        VERIFY_CONTAINS(curl({address + "/catalog"}), R"({"seats":200,)");
        server.terminate();
        QVERIFY(server.waitForFinished() && server.exitStatus() == QProcess::NormalExit);
    }

    void aRacyDesignSellsRealClientsTheSameSeat() {
        ServiceNode racy({"api.locking=check_then_write", "db.work=400ms", "db.work_distribution=constant"});
        QVERIFY(race(racy.shop.addresses().front()).count("<200>") > 1);
    }

    void aFailureHasItsStatus_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("status");
        QTest::newRow("dead") << "kill"
                              << "<503>";
        QTest::newRow("hung") << "hang"
                              << "<504>";
    }
    void aFailureHasItsStatus() {
        QFETCH(QString, fault);
        QFETCH(QString, status);
        const ServiceNode shop(
            {"fans.timeout=50ms", "timeline=[{at: 0s, target: api, fault: " + fault.toStdString() + "}]"});
        VERIFY_CONTAINS(shop.post("/seats/0/hold"), status);
    }

    void itOffersTheShopAndNothingElse() {
        ServiceNode shop;
        QCOMPARE(shop.shop.port().boundAddress(), "127.0.0.1");
        for (const char* path : {"/", "/seat_page.html", "/../../etc/passwd", "/restock", "/catalog/", "/seats/1"})
            VERIFY_CONTAINS(shop.get(path), "<404>");
        for (const char* seat : {"200", "C-1", "A-0", "A-101", "99999999999999999999999"})
            VERIFY_CONTAINS(shop.post(QString("/seats/%1/hold").arg(seat)), "<404>");
        for (const char* seat : {"-1", "1.5", "A12", "%3Cb%3E", ""})
            VERIFY_CONTAINS(shop.post(QString("/seats/%1/hold").arg(seat)), "<400>");
        VERIFY_CONTAINS(shop.get("/seats/1/hold"), "<405>");
        VERIFY_CONTAINS(shop.post("/seats/b-100/hold"), R"({"seat":199,"name":"B-100","held":true)");
        shop.runtime.pause();
        VERIFY_CONTAINS(shop.get("/catalog"), "not playing\"}\n<503>");
        QVERIFY_THROWS_EXCEPTION(BadInput, TicketApi(shop.runtime, shop.shop.port().number(), Interfaces::Loopback));
    }

    void theRoomGetsAPageThatLoadsNothingFromOutside() {
        const ServiceNode shop({}, Interfaces::All);
        QCOMPARE(shop.shop.port().boundAddress(), "0.0.0.0");
        const QString page = shop.get("/");
        VERIFY_CONTAINS(page, "<h1>Pick a seat</h1>");
        VERIFY_CONTAINS(page, "default-src 'none'");
        QVERIFY(!page.contains("//"));
    }

    void aBadRequestIsRefusedAndTheShopGoesOn_data() {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<QString>("status");
        QTest::newRow("no HTTP") << QByteArray("hello\r\n\r\n") << "400";
        QTest::newRow("binary") << QByteArray("\x16\x03\x01\xff\r\n\r\n") << "400";
        QTest::newRow("a field with no colon") << QByteArray("GET /catalog HTTP/1.1\r\nHost\r\n\r\n") << "400";
        QTest::newRow("a negative length")
            << QByteArray("POST /seats/1/hold HTTP/1.1\r\nContent-Length: -1\r\n\r\n") << "400";
        QTest::newRow("a long head") << "GET /catalog HTTP/1.1\r\nX: " + QByteArray(100'000, 'x') + "\r\n\r\n"
                                     << "431";
        QTest::newRow("a long body") << "POST /seats/1/hold HTTP/1.1\r\nContent-Length: 2000\r\n\r\n" +
                                            QByteArray(2'000, 'x')
                                     << "413";
        QTest::newRow("long chunks") << "POST /seats/1/hold HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n800\r\n" +
                                            QByteArray(2'048, 'x')
                                     << "413";
    }
    void aBadRequestIsRefusedAndTheShopGoesOn() {
        QFETCH(QByteArray, request);
        QFETCH(QString, status);
        const ServiceNode shop;
        QTcpSocket socket;
        shop.connect(socket);
        socket.write(request);
        QCOMPARE(allUntilClosed(socket).left(12), "HTTP/1.1 " + status);
        VERIFY_CONTAINS(shop.post("/seats/1/hold"), "<200>");
    }

    void connectionsAreCappedAndIdleOnesClosed() {
        const ServiceNode shop({}, Interfaces::Loopback, {.connections = 2, .idleTimeout = 2s});
        std::array<QTcpSocket, 3> sockets;
        for (QTcpSocket& socket : sockets) shop.connect(socket);
        sockets[1].write("GET /cata");
        VERIFY_CONTAINS(allUntilClosed(sockets[2]), "HTTP/1.1 503");
        QCOMPARE(allUntilClosed(sockets[1]), "");
        QCOMPARE(allUntilClosed(sockets[0]), "");
        sockets[2].close();
        VERIFY_CONTAINS(shop.get("/catalog"), "<200>");
    }

    void onlyItsOwnPageAndPlainClientsMayHoldASeat_data() {
        QTest::addColumn<QStringList>("fields");
        QTest::addColumn<bool>("isServed");
        const auto row = [](const QStringList& fields, bool isServed) {
            QTest::newRow(qPrintable(fields.join(", "))) << fields << isServed;
        };
        row({"Host: localhost:9000"}, true);
        row({"Host: [::1]:9000"}, true);
        row({"Host: " + QSysInfo::machineHostName()}, true);
        row({"Host: 192.168.0.7:8080", "Origin: http://192.168.0.7:8080", "Sec-Fetch-Site: same-origin"}, true);
        row({"Origin: http://other.example"}, false);
        row({"Origin: null"}, false);
        row({"Host: localhost:8080", "Origin: http://localhost:3000"}, false);
        row({"Host: other.example:8080", "Origin: http://other.example:8080"}, false);
        row({"Host: 127.0.0.1.other.example"}, false);
        row({"Host: localhost.other.example"}, false);
        row({"Sec-Fetch-Site: cross-site", "Sec-Fetch-Mode: no-cors"}, false);
    }
    void onlyItsOwnPageAndPlainClientsMayHoldASeat() {
        QFETCH(QStringList, fields);
        QFETCH(bool, isServed);
        const ServiceNode shop;
        QStringList arguments{"--request", "POST", shop.shop.addresses().front() + "/seats/1/hold"};
        for (const QString& field : fields) arguments << "--header" << field;
        VERIFY_CONTAINS(curl(arguments), isServed ? "<200>" : "<403>");
        VERIFY_CONTAINS(shop.post("/seats/1/hold"), isServed ? "<409>" : "<200>");
    }

    void aLinkOnAnotherSiteOpensTheRoomsPage() {
        const ServiceNode shop({}, Interfaces::All);
        VERIFY_CONTAINS(curl({"--header", "Sec-Fetch-Site: cross-site", "--header", "Sec-Fetch-Mode: navigate",
                              shop.shop.addresses().front()}),
                        "<200>");
    }

    void oneAddressCannotKeepOthersOut() {
        const ServiceNode shop({}, Interfaces::All, {.connections = 4, .idleTimeout = 5min});
        std::array<QTcpSocket, 80> greedy;
        for (QTcpSocket& socket : greedy) shop.connect(socket, "127.0.0.2");
        VERIFY_CONTAINS(allUntilClosed(greedy[4]), "HTTP/1.1 503");
        QTcpSocket other;
        shop.connect(other, "127.0.0.3");
        QCOMPARE(allUntilClosed(greedy[0]), "");
        VERIFY_CONTAINS(shop.post("/seats/1/hold"), "<200>");
        other.write("POST /seats/2/hold HTTP/1.1\r\nConnection: close\r\n\r\n");
        VERIFY_CONTAINS(allUntilClosed(other), "HTTP/1.1 200");
    }

    void theWindowsSwitchLetsAClientIntoItsRunAndItsExport() {
        Lecturer lecturer(read(kShop));
        QCOMPARE(lecturer.label("address"), "");
        QTimer::singleShot(0, [] {
            QWidget* dialog = QApplication::activeModalWidget();
            dialog->findChild<QSpinBox*>()->setValue(0);
            static_cast<QDialog*>(dialog)->accept();
        });
        lecturer.window.commands().run.realClients->trigger();
        const QString address = lecturer.label("address");
        QVERIFY(address.startsWith("http://127.0.0.1:"));
        lecturer.key(Qt::Key_Space);
        QCOMPARE(race(address).count("<200>"), 1);
        QTRY_COMPARE(lecturer.label("seatsLeft"), "199");
        lecturer.key(Qt::Key_Space);
        lecturer.session.run().waitForRun();
        lecturer.window.exporter().exportReplay(lecturer.folder.filePath("run.yaml"));
        QCOMPARE(at(runToEnd(loadScenario(lecturer.folder.filePath("run.yaml"))), "sale.held"), 1);

        lecturer.window.commands().run.realClients->trigger();
        QCOMPARE(curl({address + "/catalog"}), "<000>");
    }
};

SCALELAB_TEST(PortTest);

}  // namespace port_test

#include "port_test.moc"
