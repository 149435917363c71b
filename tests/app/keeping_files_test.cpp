#include <sys/resource.h>
#include <unistd.h>
#include <QApplication>
#include <csignal>

#include "app/lecturer.h"
#include "app/window/window_controller.h"
#include "canvas/display.h"
#include "engine/text/problem.h"
#include "support/runs.h"
#include "support/topics.h"

namespace keeping_files_test {

using namespace scalelab;
using namespace scalelab::app;
using namespace scalelab::canvas;
using namespace scalelab::test;

namespace {

constexpr const char* kWritten = R"(# For Tuesday.
nodes:
  fans: {kind: Clients, rate: 1_000}  # the queue at the door
  # Two is too few.
  api:
    kind: app
    replicas: 2  # try 3
  # The books.
  db: {kind: database}
wires: [fans -> api -> db]
)";

QString contentsOf(const QString& path) {
    return toQt(readScenarioBytes(path));
}

int replicasIn(const Scenario& scenario) {
    return scenario.findNode(NodeId::parse("api"))->size();
}

struct Author : Lecturer {
    Author() : Lecturer(read(kFleet)) {
        writeAtomically(path, kWritten);
        window.files().openPath(path);
    }
    void addReplica() { session.resize(NodeId::parse("api"), 1); }

    QString path = folder.filePath("tuesday.yaml");
};

/// While it lives, no file can grow past a few bytes, as on a full disk.
class FullDisk {
public:
    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit few{20, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &few);
    }
    FullDisk(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }

private:
    rlimit m_before{};
};

}  // namespace

class KeepingFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;

private slots:
    void initTestCase() {
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) qputenv(name, m_home.path().toUtf8());
        prepareApplication(*qApp);
    }

    void aSaveChangesOnlyWhatWasEdited() {
        Author author;
        author.addReplica();
        QVERIFY(author.window.files().save());
        QCOMPARE(contentsOf(author.path), QString(kWritten).replace("replicas: 2", "replicas: 3"));
    }

    void aSaveThatWouldLoseCommentsAsksFirst() {
        Author author;
        author.click("api");
        author.key(Qt::Key_Delete);
        author.answerWith("Cancel");
        QVERIFY(!author.window.files().save());
        VERIFY_CONTAINS(author.questions.value(0), "try 3");
        QVERIFY(!author.questions.value(0).contains("Tuesday"));
        QCOMPARE(contentsOf(author.path), kWritten);
        author.answerWith("Save Anyway");
        QVERIFY(author.window.files().save());
        QCOMPARE(loadScenario(author.path).nodes.size(), 2);
    }

    void aFullDiskLeavesTheOldFileWhole() {
        Author author;
        author.addReplica();
        author.answerWith("OK");
        const bool isSaved = [&] {
            const FullDisk full;
            return author.window.files().save();
        }();
        QVERIFY(!isSaved && author.window.isWindowModified());
        VERIFY_CONTAINS(author.questions.value(0), "cannot be written");
        QCOMPARE(contentsOf(author.path), kWritten);
        QCOMPARE(QDir(author.folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"tuesday.yaml"});
    }

    void aReadOnlyFolderLeavesTheOldFileWhole() {
        Author author;
        author.addReplica();
        author.answerWith("OK");
        QFile::setPermissions(author.path, QFile::ReadOther | QFile::WriteOther | QFile::ReadOwner | QFile::WriteOwner);
        QFile::setPermissions(author.folder.path(),
                              QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
        // Root may write anywhere.
        const uid_t user = geteuid();
        QCOMPARE(seteuid(user == 0 ? 65'534 : user), 0);
        const bool isSaved = author.window.files().save();
        QCOMPARE(seteuid(user), 0);
        QFile::setPermissions(author.folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QVERIFY(!isSaved);
        VERIFY_CONTAINS(author.questions.value(0), "cannot be written");
        QCOMPARE(contentsOf(author.path), kWritten);
    }

    void aFileChangedOnDiskIsOfferedEachTime() {
        Author author;
        author.answerWith("Reload");
        for (const char* replicas : {"replicas: 7", "replicas: 8"}) {
            writeAtomically(author.path, QByteArray(kWritten).replace("replicas: 2", replicas));
            QTRY_COMPARE(replicasIn(author.design()), QByteArray(replicas).right(1).toInt());
        }
        author.addReplica();
        author.answerWith("Keep Mine");
        writeAtomically(author.path, "nodes: {}");
        QTRY_COMPARE(author.questions.size(), 3);
        VERIFY_CONTAINS(author.questions.back(), "drops your unsaved changes");
        QVERIFY(author.window.files().save());
        QCOMPARE(replicasIn(loadScenario(author.path)), 9);
    }

    void aSaveDoesNotOverwriteAChangeUnasked() {
        Author author;
        writeAtomically(author.path, "title: Theirs");
        author.answerWith("Cancel");
        QVERIFY(!author.window.files().save());
        QCOMPARE(contentsOf(author.path), "title: Theirs");
    }

    void aCourseExportShowsItsReportAndIsNeverSavedOver() {
        Author author;
        const QString path = author.folder.filePath("design.json");
        writeAtomically(path, R"({"design": {"version": 1, "edges": [{"id": "e", "from": "a", "to": "b"}],
            "nodes": [{"id": "a", "type": "client"}, {"id": "b", "type": "cdn"}]}})");
        author.answerWith("OK");
        author.window.files().openPath(path);
        VERIFY_CONTAINS(author.questions.value(0), "course's playground");
        QCOMPARE(author.design().nodes.size(), 2);
        QCOMPARE(author.window.files().current().path, "");
    }

    void unsavedChangesAreOfferedAfterACrashAndNotBefore() {
        Author crashing;
        const QDir folder(crashing.folder.filePath("recovery"));
        const CrashRecovery living(crashing.window, crashing.session.document(), crashing.window.files(),
                                   folder.path());
        crashing.addReplica();
        QTRY_COMPARE(folder.entryList({"*.yaml"}).size(), 1);
        QCOMPARE(contentsOf(crashing.path), kWritten);

        Lecturer next(read(kFleet));
        CrashRecovery recovery(next.window, next.session.document(), next.window.files(), folder.path());
        next.answerWith("Recover");
        recovery.offerCrashCopies();
        QVERIFY(next.questions.isEmpty());

        // What a crash leaves is the same files, with no living owner.
        for (const QFileInfo& file : folder.entryInfoList({"*.yaml", "*.path"}))
            QFile::copy(file.filePath(), folder.filePath("crashed." + file.suffix()));
        crashing.session.document().history().undo();
        QFile copy(folder.filePath("crashed.yaml"));
        QVERIFY(copy.open(QFile::Append));
        QVERIFY(copy.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        recovery.offerCrashCopies();
        VERIFY_CONTAINS(next.questions.value(0), "tuesday.yaml");
        VERIFY_CONTAINS(next.questions.value(0), "The file has changed since");
        QVERIFY(next.window.isWindowModified() && next.window.files().save());
        QCOMPARE(contentsOf(crashing.path), QString(kWritten).replace("replicas: 2", "replicas: 3"));
        QCOMPARE(folder.entryList({"*.yaml"}), QStringList());
    }

    void anotherLanguageKeepsUnsavedChangesAndIsRemembered() {
        WindowController controller({read(kFleet)});
        controller.window().session().resize(NodeId::parse("api"), 1);
        controller.window().commands().view.languages.back()->trigger();
        QTRY_VERIFY(controller.window().commands().file.save->text().contains("Salvar"));
        QCOMPARE(replicasIn(controller.window().session().document().scenario()), 10);
        QCOMPARE(replicasIn(controller.window().navigator().original()), 9);
        QVERIFY(controller.window().isVisible() && controller.window().isWindowModified());
        QVERIFY(Preferences::remembered().language == Language::Portuguese);
        Preferences().apply();
    }
};

SCALELAB_TEST(KeepingFilesTest);

}  // namespace keeping_files_test

#include "keeping_files_test.moc"
