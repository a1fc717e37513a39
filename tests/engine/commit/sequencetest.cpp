#include "engine/commit/commit.h"
#include "engine/commit/transaction.h"
#include "support/fixtures.h"
#include "support/randomstory.h"

#include <QDirIterator>

using namespace stet;

namespace {

const std::array<std::pair<const char *, const char *>, 2> corrections{
    {{"recieve", "receive"}, {"occured", "occurred"}}};

/// Passes every handler of Stet's, as a kill does.
struct Killed {};

/// Each line begins with a number of its own, and here stands under it.
using Lines = std::map<int, QByteArray>;

Lines linesIn(const QByteArray &text)
{
    Lines lines;
    for (const QByteArray &line : text.split('\n')) {
        if (const int number = line.split(' ')[0].toInt(); number > 0)
            lines[number] = line;
    }
    return lines;
}

QByteArray corrected(QByteArray line)
{
    for (const auto &[wrong, right] : corrections)
        line.replace(wrong, right);
    return line;
}

/// What the user has done between two versions: all but the fixes.
QByteArray ownChanges(const Lines &from, const Lines &to)
{
    QByteArray changes;
    for (const auto &[sign, one, other] : {std::tuple('-', &from, &to), {'+', &to, &from}}) {
        for (const auto &[number, line] : *one) {
            if (!other->contains(number) || corrected(other->at(number)) != corrected(line))
                changes += sign + corrected(line) + '\n';
        }
    }
    return changes;
}

struct State {
    Lines head, index, work;
    /// The references, the index and the files.
    QByteArray whole;
    /// The user's commits and stashes.
    QSet<QByteArray> commits;

    QByteArray uncommitted() const { return ownChanges(head, index) + "--\n" + ownChanges(index, work); }
};

/// A user and Stet, taking turns at random in one repository.
class Sequence : public RandomStory {
public:
    explicit Sequence(unsigned seed) : RandomStory(seed)
    {
        for (const char *path : {"a.md", "docs/b.md", "docs/c.md", "src/d.md"})
            m_files.write(path, newLine() + newLine() + newLine() + newLine());
        m_files.commitAll("User 0");
        m_files.git({"branch", "other"});
        if (oneIn(6))
            m_files.writeScript(".git/hooks/pre-commit", "test -z \"$GIT_AUTHOR_NAME\" || git diff --cached --check");
        m_config = m_files.read(".git/config");
    }

private:
    void step() override
    {
        const auto choice = pick(20);
        if (choice < 8)
            userStep();
        else if (choice < 10)
            accept();
        else if (choice < 17)
            carryOut();
        else
            undo();
    }

    QByteArray newLine()
    {
        const QByteArrayList texts{"We recieve the parcel", "It occured twice", "We recieve what occured",
                                   "All is well"};
        return QByteArray::number(++m_lineCount) + ' ' + texts[qsizetype(pick(4))] + " today.\n";
    }

    QStringList workFiles() const
    {
        QStringList paths;
        for (QDirIterator files(m_files.root(), {"*.md"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            paths << QDir(m_files.root()).relativeFilePath(files.next());
        paths.sort();
        return paths;
    }

    State state() const
    {
        const auto git = [this](const QString &arguments) { return m_files.run("git", arguments.split(' ')).output; };
        State now{linesIn(git("grep -h . HEAD")), linesIn(git("grep -h --cached ."))};
        now.whole = git("show-ref --head") + m_files.read(".git/HEAD") + git("ls-files -s");
        for (const QString &path : workFiles()) {
            now.work.merge(linesIn(m_files.read(path.toStdString())));
            now.whole += path.toUtf8() + '\n' + m_files.read(path.toStdString());
        }
        // One with the tree and the parent of a commit of Stet's is that commit, reworded.
        const QByteArrayList ofStet = git("log --all --reflog --grep=^Fix --format=%T%P").split('\n');
        for (const QByteArray &commit : git("log --all --grep=^User --grep=^WIP --format=%H:%T%P").split('\n')) {
            if (!ofStet.contains(commit.mid(commit.indexOf(':') + 1)))
                now.commits << commit;
        }
        return now;
    }

    void userStep()
    {
        const QStringList paths = workFiles();
        const QString &path = paths.at(qsizetype(pick(std::size_t(paths.size()))));
        const QString number = QString::number(++m_lineCount);
        const QStringList commands{"add " + path,
                                   "commit -qn -mUser" + number,
                                   "commit -qan -mUser" + number,
                                   "switch -q main",
                                   "switch -q other",
                                   "mv " + path + " moved" + number + ".md",
                                   "stash -q",
                                   "reset -q",
                                   "reset -q --hard HEAD~",
                                   "reset -q --soft HEAD~",
                                   "gc -q --prune=now",
                                   "update-ref refs/remotes/origin/pushed HEAD"};
        m_beforeLast.reset();
        if (oneIn(3)) {
            QByteArrayList lines = m_files.read(path.toStdString()).split('\n');
            const auto where = qsizetype(pick(std::size_t(lines.size())));
            if (oneIn(3) && !lines[where].isEmpty())
                lines[where].replace("today", "at " + number.toUtf8());
            else
                lines.insert(where, newLine().trimmed());
            m_files.write(path.toStdString(), lines.join('\n'));
            return tell("edit", path.toUtf8());
        }
        const QString &command = commands.at(qsizetype(pick(std::size_t(commands.size()))));
        m_files.run("git", command.split(' '));
        tell("git " + command.section(' ', 0, 0).toUtf8(), command.section(' ', 1).toUtf8());
    }

    Batch someFixes()
    {
        Batch batch;
        for (const QString &path : workFiles()) {
            const std::string name = path.toStdString();
            const std::string text = m_files.read(name).toStdString();
            for (const auto &[wrong, right] : corrections) {
                PlaceMaker places(name, text);
                for (std::size_t start = text.find(wrong); start != npos; start = text.find(wrong, start + 1)) {
                    if (oneIn(4))
                        batch.fixes.push_back(Fix::of({places.placeAt(start), wrong}, right));
                }
            }
        }
        return batch;
    }

    /// Makes a request and shows its plan, which the user's steps may then overtake.
    void accept()
    {
        using enum CommitRequest::Target;
        constexpr std::array targets{CurrentBranch, CurrentBranch, Fixup,  NewBranch,
                                     NewBranch,     BranchPerPart, Staged, WorkTree};
        const Repository repository(m_files.root());
        const bool rewrites = Ledger(repository).find(repository.head().commit) ? !oneIn(3) : oneIn(20);
        m_request
            = {.target = rewrites ? std::array{Amend, Drop, Rebase}.at(pick(3)) : targets.at(pick(targets.size())),
               .branch = "typos" + QString::number(++m_lineCount),
               .droppedWords = {corrections.at(pick(2)).first}};
        if (m_request.target == Rebase || (m_request.makesBranches() && oneIn(2)))
            m_request.base = oneIn(2) ? "main" : "other";
        if (!m_request.remakes())
            m_request.parts
                = split(someFixes(), {m_request.target != Amend && oneIn(2) ? Split::ByFolder : Split::None, 1});
        try {
            m_shown = makePlan(Repository(m_files.root()), m_request);
            tell("accept");
        } catch (const Error &error) {
            m_shown.reset();
            tell("no plan", error.what());
        }
    }

    /// Runs one of Stet's operations, perhaps to its death, and checks what holds after each. True if it was done.
    bool attempt(const QByteArray &name, const std::function<void(const Repository &, const CommitObserver &)> &work)
    {
        if (m_isInterrupted)
            recoverLate();
        m_before = state();
        const Repository repository(m_files.root());
        std::size_t stepsLeft = oneIn(4) ? pick(9) : SIZE_MAX;
        bool isDone = false;
        try {
            work(repository, {.onStep = [&](const QString &) {
                     if (stepsLeft-- == 0)
                         throw Killed();
                 }});
            tell(name);
            isDone = true;
        } catch (const Killed &) {
            tell("killed", name);
            m_beforeLast.reset();
            m_isInterrupted = oneIn(2);
            if (m_isInterrupted)
                return false;
            const QString said = Transaction::recover(repository);
            tell("recover", said.toUtf8());
            check(said.contains("finished it") || state().whole == m_before.whole, "the rollback is not whole");
        } catch (const Error &error) {
            tell("refused", name + ": " + error.what());
            check(!error.message().contains("failed:"), "git failed");
            check(state().whole == m_before.whole, "a refusal changed something");
        }
        m_after = state();
        check(m_after.uncommitted() == m_before.uncommitted(),
              "uncommitted work was\n" + m_before.uncommitted() + "and is\n" + m_after.uncommitted());
        checkAlways();
        return isDone;
    }

    /// After the user has worked on a half-made state, no line may go that no commit holds.
    void recoverLate()
    {
        m_isInterrupted = false;
        m_before = state();
        tell("recover late", Transaction::recover(Repository(m_files.root())).toUtf8());
        m_after = state();
        const QByteArray committed = corrected(m_files.git({"log", "--all", "--reflog", "-p", "--format="}));
        for (const auto version : {&State::index, &State::work}) {
            for (const auto &[number, line] : m_before.*version)
                check(corrected((m_after.*version)[number]) == corrected(line)
                          || committed.contains('+' + corrected(line)),
                      "lost: " + line);
        }
        checkAlways();
    }

    void checkAlways()
    {
        // An amend keeps a message that the user wrote.
        m_remade += m_after.commits - m_before.commits;
        check(m_after.commits.contains(m_before.commits - m_remade), "a commit or stash of the user's is lost");
        check(m_files.read(".git/config") == m_config, "the configuration has changed");
        check(m_files.run("git", {"fsck", "--strict", "--no-dangling"}).status == 0, "git fsck fails");
    }

    void carryOut()
    {
        if (!m_shown)
            accept();
        if (!m_shown)
            return;
        const Plan shown = *std::exchange(m_shown, std::nullopt);
        const QByteArrayList names{"commit", "branch", "branches", "amend", "fixup",
                                   "drop",   "rebase", "stage",    "apply"};
        CommitOutcome outcome;
        remark("base: " + m_request.base.toUtf8());
        if (!attempt(names[m_request.target], [&](auto &repository, auto &observer) {
                outcome = commit(repository, m_request, observer, &shown);
            }))
            return;
        const Repository repository(m_files.root());
        check(outcome.commits.size() == shown.commits.size(), "other commits were made than planned");
        for (const auto &[made, planned] : std::views::zip(outcome.commits, shown.commits)) {
            check(repository.treeOf(made.id) == planned.tree
                      && toQString(repository.factsOf(made.id).message) == planned.message
                      && repository.isAncestor(made.id, referenceOf(planned.branch))
                      && repository.isAncestor(shown.remade.empty() ? shown.parent : shown.remade[0].parent, made.id),
                  "a commit differs from its plan");
        }
        if (!shown.switches && m_request.commits() && m_request.target != CommitRequest::BranchPerPart)
            checkHeadHasJustTheFixes(shown);
        if (!outcome.batchId.isEmpty())
            m_beforeLast = m_before.whole;
    }

    void checkHeadHasJustTheFixes(const Plan &plan)
    {
        Lines expected = m_before.head;
        for (const Fix &fix : merged(plan.placement->partsInHead()).fixes) {
            const int number = linesIn(fix.place.line->text.c_str()).begin()->first;
            expected[number].replace(fix.expected, fix.replacement);
        }
        check(m_after.head == expected, "HEAD differs by more or less than the fixes");
    }

    void undo()
    {
        const std::optional<QByteArray> expected = m_beforeLast;
        const bool wasPushed = !m_files.git({"for-each-ref", "refs/remotes"}).isEmpty();
        if (attempt("undo",
                    [&](auto &repository, auto &observer) { remark(undoLastBatch(repository, observer).toUtf8()); }))
            check(!expected || wasPushed || m_after.whole == *expected,
                  "the undo is not exact: " + expected.value_or("") + "became\n" + m_after.whole);
        m_beforeLast.reset();
    }

    int m_lineCount = 0;
    TestRepository m_files;
    QByteArray m_config;
    CommitRequest m_request;
    std::optional<Plan> m_shown;
    State m_before, m_after;
    QSet<QByteArray> m_remade;
    /// The state before the last batch, while nothing else has happened.
    std::optional<QByteArray> m_beforeLast;
    bool m_isInterrupted = false;
};

} // namespace

/// STET_SEQUENCES=FIRST-LAST runs other seeds.
class SequenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void losesNothing_data() { addSeeds("1-20"); }

    void losesNothing()
    {
        QFETCH(const unsigned, seed);
        constexpr int steps = 12;
        Sequence(seed).run(steps);
    }

    void cleanupTestCase() { RandomStory::printTally(); }
};

STET_TEST(SequenceTest)
#include "sequencetest.moc"
