#include "support/twin.h"
#include "engine/commit/commit.h"
#include "engine/commit/transaction.h"
#include "support/filesizelimit.h"
#include "support/fixtures.h"
#include "support/randomstory.h"

using namespace stet;

namespace {

const std::map<std::string, std::string> twinWords{
    {"recieve", "receive"}, {"occured", "occurred"}, {"seperate", "separate"}};
/// The pages have typos. The first two of each kind lack a last newline or mix line ends, and git converts the others.
const std::vector<std::string> twinPaths{"open.md",   "mixed.md", "crlf.md",   "open.txt",
                                         "mixed.txt", "crlf.txt", "hidden.txt"};

QByteArray withoutTypos(QByteArray text)
{
    for (const auto &[wrong, right] : twinWords)
        text.replace(wrong, right);
    return text;
}

/// HEAD, and as trees what it, the index and the work files hold.
struct Trees {
    QString commit, head, index, work;
    Twin::Files files;
    QByteArray references;

    bool operator==(const Trees &) const = default;
};

/// One of Stet's steps, and plain git's commands for the same.
struct TwinStep {
    QByteArray name;
    std::function<void(const Repository &, const CommitObserver &)> work;
    QString commands;
};

/// A user, upstream and Stet take turns at random, and each of Stet's steps is compared with git's.
class TwinSequence : public RandomStory {
public:
    explicit TwinSequence(unsigned seed) : RandomStory(seed)
    {
        m_files.sh(
            "for way in clean smudge; do git config filter.hide.$way 'tr a-z n-za-m'; done; git config filter.hide.required true; "
            "printf 'crlf.* text eol=crlf\\nhidden.txt filter=hide\\n' >.gitattributes");
        for (const std::string &path : twinPaths) {
            QByteArray text;
            for (int line = 0; line < 12; ++line) {
                const bool hasTypo = path.ends_with(".md") && oneIn(4);
                const std::string word = hasTypo ? std::next(twinWords.begin(), std::ptrdiff_t(pick(3)))->first : "see";
                text
                    += QByteArray::number(++m_count) + " They " + word.c_str() + " the parcel today." + lineEndOf(path);
            }
            m_files.write(path, path.starts_with("open") ? text.trimmed() : text);
        }
        m_files.sh("git add .; git commit -qm Start; git switch -qc typos; git worktree add -q ../upstream main");
        m_twin.emplace(m_files);
    }

private:
    void step() override
    {
        for (std::size_t edits = pick(4); edits > 0; --edits)
            userStep();
        if (oneIn(2))
            upstreamStep();
        const Trees before = trees();
        const TwinStep chosen = choose(before);
        const Twin::Files afterFailure = oneIn(4) ? failToWrite(chosen, before) : Twin::Files();
        if (!afterFailure.empty() && trees() != before)
            return;
        const QString refusal = attempt(chosen, {});
        const Trees after = trees();
        tell(chosen.name + (refusal.isEmpty() ? "" : " refused"), refusal.toUtf8());
        check(refusal.isEmpty() || after == before, "a refusal changed something");
        for (const auto &[path, bytes] : afterFailure)
            check(bytes == before.files.at(path) || bytes == after.files.at(path), "a failed write left " + bytes);
        compare(chosen, before, after, refusal);
        if (after.commit != before.commit)
            m_last = chosen.name == "undo" ? std::nullopt : std::optional(std::pair(before, after));
    }

    QByteArray lineEndOf(const std::string &path)
    {
        return path.starts_with("crlf") || (path.starts_with("mixed") && oneIn(2)) ? "\r\n" : "\n";
    }

    void edit(const std::string &folder, const std::string &path)
    {
        QByteArray text = m_files.read(folder + path);
        std::vector<qsizetype> starts{0};
        for (qsizetype end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1))
            starts.push_back(end + 1);
        const std::size_t line = pick(starts.size());
        const qsizetype start = starts[line];
        const qsizetype length = (line + 1 < starts.size() ? starts[line + 1] : text.size()) - start;
        const QByteArray number = QByteArray::number(++m_count);
        const std::size_t how = pick(12);
        if (how < 5)
            text.insert(start, number + " All is well." + lineEndOf(path));
        else if (how < 8)
            text.replace(start, length, text.mid(start, length).replace("today", "at " + number));
        else if (how < 10)
            text.remove(start, length);
        else if (how == 10)
            text = text.endsWith('\n') ? text.trimmed()
                                       : text + lineEndOf(path) + number + " The end." + lineEndOf(path);
        else if (path.starts_with("mixed"))
            text.replace("\r\n", "\n");
        m_files.write(folder + path, text);
    }

    void userStep()
    {
        const std::string &path = twinPaths[pick(twinPaths.size())];
        edit("", path);
        const bool stages = oneIn(4);
        if (stages)
            m_files.git({"add", toQString(path)});
        if (oneIn(12))
            m_files.git({"reset", "-q", "--hard"});
        tell(stages ? "staged edit" : "edit", path.c_str());
    }

    void upstreamStep()
    {
        const std::string &path = twinPaths[pick(twinPaths.size())];
        // Upstream may have made the user's own change.
        if (path.ends_with(".txt") && oneIn(4))
            m_files.write("../upstream/" + path, m_files.read(path));
        edit("../upstream/", path);
        m_files.git({"-C", "../upstream", "commit", "-qa", "--allow-empty", "-m", "Upstream"});
        tell("upstream", path.c_str());
    }

    Trees trees() const
    {
        const QByteArray listing
            = m_files.sh("git rev-parse HEAD HEAD^{tree}; git write-tree; export GIT_INDEX_FILE=$PWD/../index; "
                         "rm -f ../index; git add -A; git write-tree; git show-ref; cat .git/HEAD");
        const QByteArrayList ids = listing.split('\n');
        Trees now{ids[0], ids[1], ids[2], ids[3], {}, ids.mid(4).join()};
        for (const std::string &path : twinPaths)
            now.files[path] = m_files.read(path);
        return now;
    }

    Batch fixesOfWord(const std::string &wrong, const Trees &now) const
    {
        Batch batch;
        for (const auto &[path, bytes] : now.files) {
            const std::string text = bytes.toStdString();
            PlaceMaker places(path, text);
            for (std::size_t start = text.find(wrong); start != npos; start = text.find(wrong, start + 1))
                batch.fixes.push_back(Fix::of({places.placeAt(start), wrong}, twinWords.at(wrong)));
        }
        return batch;
    }

    TwinStep choose(const Trees &now)
    {
        using enum CommitRequest::Target;
        const auto committing = [](const CommitRequest &request) {
            return [request](const Repository &repository, const CommitObserver &observer) {
                commit(repository, request, observer);
            };
        };
        const auto &[wrong, right] = *std::next(twinWords.begin(), std::ptrdiff_t(pick(3)));
        const QByteArrayList own = m_files.git({"log", "--format=%H %s", "main.."}).trimmed().split('\n');
        const QString upstream = m_files.git({"rev-parse", "main"}).trimmed();
        const std::size_t choice = own[0].isEmpty() ? pick(3) : pick(9);
        if (m_last && m_last->second.commit == now.commit && oneIn(4)) {
            return {"undo", [](auto &repository, auto &observer) { undoLastBatch(repository, observer); },
                    "git reset --hard " + m_last->first.commit};
        }
        const QString fix = QString("sed -i s/%1/%2/ *.md && git commit -am Fix --allow-empty")
                                .arg(toQString(wrong), toQString(right));
        if (choice < 2)
            return {"commit", committing({.parts = {fixesOfWord(wrong, now)}}), fix};
        if (choice == 2) {
            return {"another base",
                    committing({.parts = {fixesOfWord(wrong, now)},
                                .target = NewBranch,
                                .branch = "typos" + QString::number(++m_count),
                                .base = "main"}),
                    fix + " && fix=$(git rev-parse HEAD) && git reset --hard " + upstream + " && git cherry-pick $fix"};
        }
        const QString abort = " || { git rebase --abort; false; }";
        if (choice < 6)
            return {"rebase", committing({.target = Rebase, .base = "main"}), "git rebase " + upstream + abort};
        // Each commit fixes one word, though perhaps not in all its places.
        const QByteArray word = own[qsizetype(pick(std::size_t(own.size())))].split(' ').value(3);
        QStringList commands;
        for (const QByteArray &commit : own) {
            if (commit.contains(word))
                commands << QString("git rebase --onto %1^ %1").arg(QString(commit.first(40)));
        }
        return {"drop", committing({.target = Drop, .droppedWords = {word.toStdString()}}),
                commands.join(" && ") + abort};
    }

    /// The refusal, if there is one.
    QString attempt(const TwinStep &step, const CommitObserver &observer) const
    try {
        step.work(Repository(m_files.root()), observer);
        return {};
    } catch (const Error &error) {
        return error.message();
    }

    /// The files as a failing write leaves them, before any recovery.
    Twin::Files failToWrite(const TwinStep &step, const Trees &before)
    {
        const QStringList steps{"Writing the commit", "Writing the journal", "Locking the branch",
                                "Checking out files", "Updating the index",  "Moving the branch"};
        const QString &first = steps[qsizetype(pick(std::size_t(steps.size())))];
        const std::size_t bytes = pick(700);
        std::optional<FileSizeLimit> limit;
        const QString failure = attempt(step, {.onStep = [&](const QString &name) {
                                            if (name == first && !limit)
                                                limit.emplace(bytes);
                                        }});
        const bool hasFailed = limit && !failure.isEmpty();
        limit.reset();
        const Twin::Files left = trees().files;
        const QString said = Transaction::recover(Repository(m_files.root()));
        tell(hasFailed ? "failed write" : "survived a limit", step.name + ' ' + (failure + said).toUtf8());
        if (const Trees after = trees(); failure.isEmpty() || said.contains("finished it")) {
            compare(step, before, after, {});
            if (after.commit != before.commit)
                m_last = step.name == "undo" ? std::nullopt : std::optional(std::pair(before, after));
        } else {
            check(after == before, "the rollback is not whole");
        }
        return left;
    }

    void compare(const TwinStep &step, const Trees &before, const Trees &after, const QString &refusal)
    {
        // An undo takes back what the batch did to each version, which for a line that HEAD lacked is more than to
        // HEAD.
        const bool undoes = step.name == "undo";
        const std::optional<QString> head = m_twin->treeAfter(before.commit, step.commands);
        const auto carried = [&](QString Trees::*version, const QString &newHead) {
            return undoes ? m_twin->carry(m_last->second.*version, m_last->first.*version, before.*version, twinPaths)
                          : m_twin->carry(before.head, newHead, before.*version, twinPaths);
        };
        if (head) {
            const Twin::Carried index = carried(&Trees::index, *head), work = carried(&Trees::work, *head);
            const bool hasNothingToDo = refusal.contains("None of the fixes") || refusal.contains("not one of them");
            if (index.isClean && work.isClean && !hasNothingToDo) {
                check(refusal.isEmpty(), "git has no conflict");
                check(after.head == *head, "HEAD differs from git's");
                check(after.index == index.tree, "the index differs from git's");
                for (const auto &[path, bytes] : work.files)
                    check(after.files.at(path) == bytes,
                          "git leaves\n" + bytes + "\nand Stet\n" + after.files.at(path));
                return tell("same as git");
            }
        }
        if (!refusal.isEmpty())
            return tell("git has a conflict too");
        for (const auto version : {&Trees::index, &Trees::work})
            compareApartFromFixes(before, after, version, undoes ? carried(version, after.head).files : Twin::Files());
        tell("same as git but for moved fixes");
    }

    /// Where git has a conflict, Stet may go on only if the conflict is with one of its own fixes.
    void compareApartFromFixes(const Trees &before, const Trees &after, QString Trees::*version,
                               const Twin::Files &undone)
    {
        const Twin::Files expected = m_twin->carry(before.head, after.head, before.*version, twinPaths).files;
        for (const std::string &path : twinPaths) {
            const auto textIn = [&](const QString &tree) {
                return withoutTypos(m_files.git({"cat-file", "--filters", tree + ':' + toQString(path)}));
            };
            const QByteArray actual
                = version == &Trees::work ? withoutTypos(after.files.at(path)) : textIn(after.index);
            const auto isIn = [&](const Twin::Files &files) {
                return files.contains(path) && withoutTypos(files.at(path)) == actual;
            };
            if (isIn(expected) || isIn(undone))
                continue;
            check(path.ends_with(".md"), "git has a conflict or other bytes in " + QByteArray(path.c_str()));
            const auto merged = m_twin->merged(textIn(before.head), textIn(before.*version), textIn(after.head));
            check(merged == actual, "git leaves\n" + merged.value_or("a conflict") + "\nand Stet\n" + actual);
        }
    }

    int m_count = 0;
    TestRepository m_files;
    std::optional<Twin> m_twin;
    /// Before and after the last batch.
    std::optional<std::pair<Trees, Trees>> m_last;
};

} // namespace

/// STET_SEQUENCES=FIRST-LAST runs other seeds.
class TwinTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void leavesWhatGitWould_data() { addSeeds("1-12"); }

    void leavesWhatGitWould()
    {
        QFETCH(const unsigned, seed);
        constexpr int steps = 6;
        TwinSequence(seed).run(steps);
    }

    void cleanupTestCase() { RandomStory::printTally(); }
};

STET_TEST(TwinTest)
#include "twintest.moc"
