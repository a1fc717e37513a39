<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>BatchSelection</name>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>(top folder)</source>
        <translation>(oberster Ordner)</translation>
    </message>
</context>
<context>
    <name>BranchText</name>
    <message>
        <source>merged</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>gemergt</translation>
    </message>
    <message>
        <source>not pushed</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>nicht gepusht</translation>
    </message>
    <message>
        <source>pushed</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>gepusht</translation>
    </message>
    <message>
        <source>changed since the push</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>seit dem Push geändert</translation>
    </message>
    <message>
        <source>%L1 behind</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%L1 zurück</translation>
    </message>
    <message>
        <source>%L1 fixed upstream</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%L1 upstream behoben</translation>
    </message>
    <message>
        <source>others have pushed to it</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>andere haben dorthin gepusht</translation>
    </message>
    <message>
        <source>base unknown</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Basis unbekannt</translation>
    </message>
</context>
<context>
    <name>Carrying</name>
    <message>
        <source>Its line has changed, or gone to another file</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ihre Zeile wurde geändert oder in eine andere Datei verschoben</translation>
    </message>
    <message>
        <source>It takes in a new use</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Sie erfasst eine neue Verwendung</translation>
    </message>
    <message>
        <source>Fixed upstream</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Upstream behoben</translation>
    </message>
    <message>
        <source>Its text has gone</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ihr Text ist nicht mehr da</translation>
    </message>
    <message>
        <source>%1: %2 is carried to a changed line.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1: %2 wird auf eine geänderte Zeile übertragen.</translation>
    </message>
    <message>
        <source>%1: %2 takes in a new use.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1: %2 erfasst eine neue Verwendung.</translation>
    </message>
    <message>
        <source>%1: %2 is made on the base already.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1: %2 ist in der Basis schon erledigt.</translation>
    </message>
    <message>
        <source>%1: %2 is left out, because its text has gone.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1: %2 entfällt, weil der Text nicht mehr da ist.</translation>
    </message>
    <message>
        <source>%1: %2 is held back.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1: %2 wird zurückgehalten.</translation>
    </message>
</context>
<context>
    <name>CheckoutPlanner</name>
    <message>
        <source>Your uncommitted work cannot be carried over, so nothing was changed. Commit or stash it first. %1</source>
        <translation>Ihre nicht committete Arbeit lässt sich nicht mitnehmen, daher wurde nichts geändert. Committen oder stashen Sie sie zuerst. %1</translation>
    </message>
    <message>
        <source>Your uncommitted changes to %1 cannot be carried over, so nothing was changed. Commit or stash them first.</source>
        <translation>Ihre nicht committeten Änderungen an %1 lassen sich nicht mitnehmen, daher wurde nichts geändert. Committen oder stashen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>%1: the changes of the formatter or a hook are committed, but conflict with your uncommitted ones. Your version has the fixes alone.</source>
        <translation>%1: Die Änderungen des Formatierers oder eines Hooks sind committet, stehen aber im Konflikt mit Ihren nicht committeten. Ihre Fassung enthält nur die Korrekturen.</translation>
    </message>
</context>
<context>
    <name>CommitContext</name>
    <message>
        <source>Author: %1</source>
        <translation>Autor: %1</translation>
    </message>
</context>
<context>
    <name>CommitIdentity</name>
    <message>
        <source>Git has no identity to commit with. Set one with “git config --global user.name NAME” and “git config --global user.email ADDRESS”.</source>
        <translation>Git kennt keine Identität für den Commit. Legen Sie sie mit „git config --global user.name NAME“ und „git config --global user.email ADRESSE“ fest.</translation>
    </message>
</context>
<context>
    <name>CommitMaker</name>
    <message>
        <source>The check failed, so nothing was changed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Prüfung ist fehlgeschlagen; nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Writing the commit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Commit wird geschrieben</translation>
    </message>
    <message>
        <source>The pre-commit hook changed %1, which is more than the batch holds, so nothing was changed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der pre-commit-Hook hat %1 über die Korrekturen hinaus geändert; nichts wurde geändert.</translation>
    </message>
    <message>
        <source>The pre-commit hook rewrote files of the batch, and its changes were not included, so nothing was changed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der pre-commit-Hook hat Dateien umgeschrieben, und seine Änderungen wurden nicht übernommen; nichts wurde geändert.</translation>
    </message>
    <message>
        <source>The %1 hook failed, so nothing was changed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Hook %1 ist fehlgeschlagen; nichts wurde geändert.</translation>
    </message>
    <message>
        <source>The commit message is empty.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Commit-Nachricht ist leer.</translation>
    </message>
    <message>
        <source>Running the %1 hook</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Hook %1 läuft</translation>
    </message>
    <message>
        <source>Running the check</source>
        <translation>Prüfung läuft</translation>
    </message>
</context>
<context>
    <name>Committer</name>
    <message>
        <source>%1 has a conflict. Resolve it and try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 hat einen Konflikt. Lösen Sie ihn und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 has been checked out meanwhile.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 wurde inzwischen ausgecheckt.</translation>
    </message>
</context>
<context>
    <name>ConfigFolder</name>
    <message>
        <source>%1: the path pattern is malformed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1: Das Pfadmuster ist fehlerhaft.</translation>
    </message>
    <message>
        <source>%1: a configuration file may have %2 MiB at most.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1: Eine Konfigurationsdatei darf höchstens %2 MiB groß sein.</translation>
    </message>
    <message>
        <source>%1: there is no file %2 in the repository.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1: Im Repository gibt es keine Datei %2.</translation>
    </message>
    <message>
        <source>%1: the key “%2” is unknown, and is ignored.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1: Der Schlüssel „%2“ ist unbekannt und wird ignoriert.</translation>
    </message>
    <message>
        <source>%1: Stet cannot apply this pattern (%2), so it warns of the findings that it might cover.</source>
        <translation>%1: Stet kann dieses Muster nicht anwenden (%2) und warnt daher bei den Funden, die es betreffen könnte.</translation>
    </message>
    <message>
        <source>%1: the pattern is malformed: %2.</source>
        <translation>%1: Das Muster ist fehlerhaft: %2.</translation>
    </message>
    <message>
        <source>%1: %2, so Stet warns of the findings that it might cover.</source>
        <translation>%1: %2, daher warnt Stet bei den Funden, die es betreffen könnte.</translation>
    </message>
    <message>
        <source>the key “%1” is unknown</source>
        <translation>der Schlüssel „%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>the pattern “%1” is unknown</source>
        <translation>das Muster „%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>%1 is no plain word list in the repository</source>
        <translation>%1 ist keine einfache Wortliste im Repository</translation>
    </message>
    <message>
        <source>this is a program and is never run</source>
        <translation>dies ist ein Programm und wird nie ausgeführt</translation>
    </message>
    <message>
        <source>%1: cspell&apos;s own dictionaries are not read.</source>
        <translation>%1: Die eigenen Wörterbücher von cspell werden nicht gelesen.</translation>
    </message>
    <message>
        <source>%1 is not in the repository</source>
        <translation>%1 liegt nicht im Repository</translation>
    </message>
    <message>
        <source>%1: the locale is one of en, en-US and en-GB.</source>
        <translation>%1: Als Locale sind en, en-US und en-GB möglich.</translation>
    </message>
    <message>
        <source>%1: Stet does not know the spelling of “%2”, and takes any as right.</source>
        <translation>%1: Stet kennt die Schreibweise von „%2“ nicht und lässt jede gelten.</translation>
    </message>
    <message>
        <source>%1: the type “%2” is unknown, and is taken for an extension.</source>
        <translation>%1: Der Typ „%2“ ist unbekannt und gilt als Dateiendung.</translation>
    </message>
    <message>
        <source>%1: %2 takes “%3” for one word, so it allows nothing. Give each word an entry of its own.</source>
        <translation>%1: %2 hält „%3“ für ein einziges Wort, daher erlaubt der Eintrag nichts. Geben Sie jedem Wort einen eigenen Eintrag.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a word, and is ignored.</source>
        <translation>%1: „%2“ ist kein Wort und wird ignoriert.</translation>
    </message>
</context>
<context>
    <name>ConfigParser</name>
    <message>
        <source>expected a [section] or “key = value”</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>[Abschnitt] oder „Schlüssel = Wert“ erwartet</translation>
    </message>
    <message>
        <source>the file holds too many values</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>die Datei enthält zu viele Werte</translation>
    </message>
    <message>
        <source>the values are nested too deeply</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>die Werte sind zu tief verschachtelt</translation>
    </message>
    <message>
        <source>expected a list</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Liste erwartet</translation>
    </message>
    <message>
        <source>expected a table of keys and values</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Tabelle mit Schlüsseln und Werten erwartet</translation>
    </message>
    <message>
        <source>expected a string</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Zeichenkette erwartet</translation>
    </message>
</context>
<context>
    <name>ConfigWriter</name>
    <message>
        <source>Stet cannot add to %1 as it is laid out. Edit it by hand.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet kann %1 in diesem Aufbau nicht ergänzen. Bearbeiten Sie die Datei von Hand.</translation>
    </message>
    <message>
        <source>%1 is a symbolic link, and Stet writes through none.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 ist ein symbolischer Link, und Stet schreibt durch keinen hindurch.</translation>
    </message>
    <message>
        <source>%1 was changed meanwhile, and is left as it is.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 wurde inzwischen geändert und bleibt, wie es ist.</translation>
    </message>
</context>
<context>
    <name>Decision</name>
    <message>
        <source>Undecided again: it has gained a warning since you accepted it.</source>
        <translation>Wieder offen: Seit der Annahme ist eine Warnung hinzugekommen.</translation>
    </message>
    <message>
        <source>Undecided again: it has gained a use in %1 since you accepted it.</source>
        <translation>Wieder offen: Seit der Annahme ist eine Verwendung in %1 hinzugekommen.</translation>
    </message>
</context>
<context>
    <name>DecisionStore</name>
    <message>
        <source>%1 was written by a later Stet. Update Stet to use these decisions.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 stammt von einem neueren Stet. Aktualisieren Sie Stet, um diese Entscheidungen zu nutzen.</translation>
    </message>
    <message>
        <source>Cannot use the saved decisions in %1: %2</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die gespeicherten Entscheidungen in %1 sind nicht nutzbar: %2</translation>
    </message>
    <message>
        <source>The saved decisions were damaged. They are set aside as %1, and the review starts afresh.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die gespeicherten Entscheidungen waren beschädigt. Sie liegen nun unter %1, und die Durchsicht beginnt von vorn.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Choose a suggestion</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Vorschlag wählen</translation>
    </message>
    <message>
        <source>Close or open a row</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Zeile zu- oder aufklappen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Configuration in force</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Geltende Konfiguration</translation>
    </message>
    <message>
        <source>Written for</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Geschrieben für</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Left out</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Files</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>&amp;Bring In the Selected Files</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ausgewählte Dateien &amp;einbeziehen</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) checked.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Datei geprüft.</numerusform>
            <numerusform>%n Dateien geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Configuration and Left-Out Files</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Konfiguration und ausgelassene Dateien</translation>
    </message>
    <message>
        <source>&amp;Correction:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Korrektur:</translation>
    </message>
    <message>
        <source>Stet finds all its places. An empty correction removes one that you added.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet findet alle Stellen. Eine leere Korrektur entfernt eine von Ihnen hinzugefügte.</translation>
    </message>
    <message>
        <source>Add a Correction</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Korrektur hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Wrong word or words:</source>
        <translation>&amp;Falsches Wort oder falsche Wörter:</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Entscheiden</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Move in the queue</source>
        <translation>In der Liste bewegen</translation>
    </message>
    <message>
        <source>Read the diff</source>
        <translation>Den Diff lesen</translation>
    </message>
    <message>
        <source>Into the diff, and back</source>
        <translation>In den Diff und zurück</translation>
    </message>
    <message>
        <source>Another line or finding</source>
        <translation>Andere Zeile oder anderer Fund</translation>
    </message>
    <message>
        <source>Take a fix out, or put it in</source>
        <translation>Korrektur herausnehmen oder aufnehmen</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Committen</translation>
    </message>
    <message>
        <source>Repository and window</source>
        <translation>Repository und Fenster</translation>
    </message>
    <message>
        <source>On the page of branches</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Auf der Seite der Branches</translation>
    </message>
</context>
<context>
    <name>Dictionary</name>
    <message>
        <source>The Hunspell dictionary %1 is not in %2. Install it, or choose another.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Das Hunspell-Wörterbuch %1 liegt nicht in %2. Installieren Sie es, oder wählen Sie ein anderes.</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>The fix of “%1” overlaps another fix.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Korrektur von „%1“ überschneidet sich mit einer anderen.</translation>
    </message>
    <message>
        <source>A fix holds a character that %1 cannot encode.</source>
        <translation>Eine Korrektur enthält ein Zeichen, das %1 nicht kodieren kann.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot write %1: %2. Free some disk space and try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 kann nicht geschrieben werden: %2. Schaffen Sie Speicherplatz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check that you may write to its folder.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 kann nicht geschrieben werden: %2. Prüfen Sie die Schreibrechte des Ordners.</translation>
    </message>
    <message>
        <source>%1 changed meanwhile, so nothing was done. Try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 wurde inzwischen geändert; nichts wurde getan. Versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>Filter</name>
    <message>
        <source>Sure</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>Likely</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wahrsch.</translation>
    </message>
    <message>
        <source>Possible</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Möglich</translation>
    </message>
    <message>
        <source>Comments</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Docs</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Doku</translation>
    </message>
    <message>
        <source>Strings</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Strings</translation>
    </message>
    <message>
        <source>Names</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Namen</translation>
    </message>
    <message>
        <source>File names</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dateinamen</translation>
    </message>
    <message>
        <source>Misspellings</source>
        <translation>Schreibfehler</translation>
    </message>
    <message>
        <source>Slips in sentences</source>
        <translation>Fehler in Sätzen</translation>
    </message>
    <message>
        <source>Stale names</source>
        <translation>Veraltete Namen</translation>
    </message>
    <message>
        <source>Regional spellings</source>
        <translation>Regionale Schreibweisen</translation>
    </message>
    <message>
        <source>Your own corrections</source>
        <translation>Eigene Korrekturen</translation>
    </message>
</context>
<context>
    <name>FixReplayer</name>
    <message>
        <source>Its line has changed, and needs reading again.</source>
        <translation>Die Zeile hat sich geändert und muss neu gelesen werden.</translation>
    </message>
    <message>
        <source>Other places now have to change with it.</source>
        <translation>Andere Stellen müssen sich jetzt mit ändern.</translation>
    </message>
    <message>
        <source>A place that has to agree with it has changed.</source>
        <translation>Eine Stelle, die dazu passen muss, hat sich geändert.</translation>
    </message>
    <message>
        <source>Checking the fixes on their new base</source>
        <translation>Korrekturen werden auf der neuen Basis geprüft</translation>
    </message>
    <message>
        <source>The base has changed the same lines of %1, so nothing was changed.</source>
        <translation>Die Basis hat dieselben Zeilen von %1 geändert, daher wurde nichts geändert.</translation>
    </message>
</context>
<context>
    <name>Formatter</name>
    <message>
        <source>Running the formatter</source>
        <translation>Formatierer läuft</translation>
    </message>
    <message>
        <source>The formatter failed, so nothing was changed.</source>
        <translation>Der Formatierer ist fehlgeschlagen, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>%1 is left unformatted, because the formatter refuses it without the fixes too.</source>
        <translation>%1 bleibt unformatiert, weil der Formatierer die Datei auch ohne die Korrekturen ablehnt.</translation>
    </message>
    <message>
        <source>The formatter failed on %1 once it was fixed, so nothing was changed.</source>
        <translation>Der Formatierer scheiterte an %1 erst nach den Korrekturen, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>%1 is left unformatted, because the formatter&apos;s changes near the fixes cannot be taken alone.</source>
        <translation>%1 bleibt unformatiert, weil sich die Änderungen des Formatierers bei den Korrekturen nicht einzeln übernehmen lassen.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>The input is neither the output of “typos --format json” nor that of codespell.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Eingabe ist weder die Ausgabe von „typos --format json“ noch die von codespell.</translation>
    </message>
</context>
<context>
    <name>Incoming</name>
    <message>
        <source>“%1” and “%2” have unrelated histories.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„%1“ und „%2“ haben keine gemeinsame Historie.</translation>
    </message>
    <message>
        <source>“%1” is both a tag and a branch. Write %2 for the branch.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„%1“ ist sowohl ein Tag als auch ein Branch. Schreiben Sie %2 für den Branch.</translation>
    </message>
</context>
<context>
    <name>IsolatingCopier</name>
    <message>
        <source>Cannot copy %1 to the scratch tree: %2.</source>
        <translation>%1 lässt sich nicht in den Hilfsbaum kopieren: %2.</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>%1 is damaged or comes from a later Stet.</source>
        <translation>%1 ist beschädigt oder stammt von einem neueren Stet.</translation>
    </message>
</context>
<context>
    <name>LeftOut</name>
    <message>
        <source>Vendored: fixes belong upstream</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Fremdcode: Korrekturen gehören ins Ursprungsprojekt</translation>
    </message>
    <message>
        <source>Generated: the next run would undo a fix</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Generiert: Der nächste Lauf würde die Korrektur verwerfen</translation>
    </message>
    <message>
        <source>Lock file</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Lock-Datei</translation>
    </message>
    <message>
        <source>Minified</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Minimiert</translation>
    </message>
    <message>
        <source>Patch: a fix would stop it applying</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Patch: Nach einer Korrektur ließe er sich nicht mehr anwenden</translation>
    </message>
    <message>
        <source>Migration: may have run already</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Migration: vielleicht schon ausgeführt</translation>
    </message>
    <message>
        <source>Licence or credits</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Lizenz oder Danksagung</translation>
    </message>
    <message>
        <source>Translation catalogue</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Übersetzungskatalog</translation>
    </message>
    <message>
        <source>Excluded by %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ausgeschlossen durch %1</translation>
    </message>
    <message>
        <source>Stored through a filter, such as LFS</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Über einen Filter wie LFS gespeichert</translation>
    </message>
    <message>
        <source>Binary</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Binär</translation>
    </message>
    <message>
        <source>Symbolic link, or behind one</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Symbolischer Link, oder hinter einem</translation>
    </message>
    <message>
        <source>Submodule</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Submodul</translation>
    </message>
    <message>
        <source>Not checked out</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nicht ausgecheckt</translation>
    </message>
    <message>
        <source>Larger than %1 MiB</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Größer als %1 MiB</translation>
    </message>
    <message>
        <source>Line %1 is longer than %2 bytes</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Zeile %1 ist länger als %2 Bytes</translation>
    </message>
    <message>
        <source>Cannot be read: %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nicht lesbar: %1</translation>
    </message>
    <message>
        <source>Word list: its entries are data</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wortliste: ihre Einträge sind Daten</translation>
    </message>
    <message>
        <source>Changelog: released entries are history</source>
        <translation>Änderungsprotokoll: Veröffentlichte Einträge bleiben unverändert</translation>
    </message>
</context>
<context>
    <name>LeftoverFinder</name>
    <message>
        <source>The comment still has the old name.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Kommentar enthält noch den alten Namen.</translation>
    </message>
    <message>
        <source>This fix is accepted, but left out of the commit.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Diese Korrektur ist angenommen, aber nicht im Commit enthalten.</translation>
    </message>
    <message>
        <source>The line will have %1 columns, and the project allows %2. L edits it; Space takes its fix out.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Zeile wird %1 Spalten haben, das Projekt erlaubt %2. L bearbeitet sie; die Leertaste nimmt ihre Korrektur heraus.</translation>
    </message>
</context>
<context>
    <name>Lexicon</name>
    <message>
        <source>The dictionary %1 is missing or damaged. Build or install Stet again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Das Wörterbuch %1 fehlt oder ist beschädigt. Bauen oder installieren Sie Stet erneut.</translation>
    </message>
</context>
<context>
    <name>Locator</name>
    <message>
        <source>You asked for this correction.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Sie haben diese Korrektur angegeben.</translation>
    </message>
    <message>
        <source>%1 asks for this correction.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 verlangt diese Korrektur.</translation>
    </message>
    <message>
        <source>Reported by the tool whose output was imported.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Vom Werkzeug gemeldet, dessen Ausgabe importiert wurde.</translation>
    </message>
    <message>
        <source>The British spelling, where the American one is asked for.</source>
        <translation>Die britische Schreibweise, wo die amerikanische verlangt ist.</translation>
    </message>
    <message>
        <source>The American spelling, where the British one is asked for.</source>
        <translation>Die amerikanische Schreibweise, wo die britische verlangt ist.</translation>
    </message>
</context>
<context>
    <name>OrphanedUseChecker</name>
    <message>
        <source>%1 has a use of “%2” that would be left behind, so nothing was changed. Change that use or put it aside, and try again.</source>
        <translation>%1 enthält eine Verwendung von „%2“, die zurückbliebe, daher wurde nichts geändert. Ändern Sie diese Verwendung oder legen Sie sie beiseite, und versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>Rust has neither look-around nor backreferences</source>
        <translation>Rust kennt weder Look-around noch Rückverweise</translation>
    </message>
</context>
<context>
    <name>Placement</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 ist nicht lesbar: %2.</translation>
    </message>
    <message>
        <source>%1 cannot move to %2, which exists already.</source>
        <translation>%1 kann nicht nach %2 verschoben werden, da es das schon gibt.</translation>
    </message>
    <message>
        <source>%1 is read-only. Make it writable (chmod u+w), or leave its fixes out.</source>
        <translation>%1 ist schreibgeschützt. Machen Sie die Datei beschreibbar (chmod u+w), oder lassen Sie ihre Korrekturen weg.</translation>
    </message>
    <message>
        <source>Cannot rename “%1” to “%2”: %3</source>
        <translation>„%1“ kann nicht in „%2“ umbenannt werden: %3</translation>
    </message>
    <message>
        <source>%1: “%2” was held back, because a name would mean something else afterwards.</source>
        <translation>%1: „%2“ wurde zurückgehalten, weil ein Name danach etwas anderes bedeuten würde.</translation>
    </message>
    <message>
        <source>%1: “%2” was held back, because the file would be parsed differently afterwards.</source>
        <translation>%1: „%2“ wurde zurückgehalten, weil die Datei danach anders geparst würde.</translation>
    </message>
</context>
<context>
    <name>Planner</name>
    <message>
        <source>The repository has no commit yet. Make the first one yourself, or fix the work tree only.</source>
        <translation>Das Repository hat noch keinen Commit. Erstellen Sie den ersten selbst, oder korrigieren Sie nur das Arbeitsverzeichnis.</translation>
    </message>
    <message>
        <source>%1 has changed since the scan, and no fix could be placed. Scan again.</source>
        <translation>%1 hat sich seit der Suche geändert, und keine Korrektur ließ sich anbringen. Suchen Sie erneut.</translation>
    </message>
    <message>
        <source>None of the fixes can be made on %1.</source>
        <translation>Keine der Korrekturen lässt sich auf %1 anwenden.</translation>
    </message>
    <message>
        <source>%1 has gained uses since the scan, and they are renamed too.</source>
        <translation>%1 hat seit der Suche neue Verwendungen, die ebenfalls umbenannt werden.</translation>
    </message>
    <message>
        <source>%1: “%2” was left, because its line has changed since the scan.</source>
        <translation>%1: „%2“ blieb stehen, weil sich die Zeile seit der Suche geändert hat.</translation>
    </message>
    <message>
        <source>%1: not committed, because the line is not in HEAD yet.</source>
        <translation>%1: nicht committet, weil die Zeile noch nicht in HEAD ist.</translation>
    </message>
    <message>
        <source>%1: the fix goes into the file but not the commit, because the line is not in HEAD yet.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1: Die Korrektur kommt in die Datei, aber nicht in den Commit, weil die Zeile noch nicht in HEAD ist.</translation>
    </message>
    <message>
        <source>HEAD has gone from %1 to %2.</source>
        <translation>HEAD hat von %1 zu %2 gewechselt.</translation>
    </message>
    <message>
        <source>HEAD has moved to %1.</source>
        <translation>HEAD steht jetzt auf %1.</translation>
    </message>
    <message>
        <source>The base has moved to %1.</source>
        <translation>Die Basis steht jetzt auf %1.</translation>
    </message>
    <message>
        <source>%1 has changed.</source>
        <translation>%1 hat sich geändert.</translation>
    </message>
    <message>
        <source>The fixes now make other commits.</source>
        <translation>Die Korrekturen ergeben jetzt andere Commits.</translation>
    </message>
    <message>
        <source>Stet rewrites only its own commits that are not merged yet, and %1 is not one of them.</source>
        <translation>Stet schreibt nur eigene, noch nicht gemergte Commits um, und %1 gehört nicht dazu.</translation>
    </message>
    <message>
        <source>An amend adds to one commit, so it cannot be split.</source>
        <translation>Ein Amend ergänzt einen einzigen Commit und lässt sich daher nicht aufteilen.</translation>
    </message>
    <message>
        <source>Stet&apos;s commits on this branch hold no fix of “%1”.</source>
        <translation>Stets Commits auf diesem Branch enthalten keine Korrektur von „%1“.</translation>
    </message>
    <message>
        <source>Stet&apos;s commits on this branch hold no fix of “%1” under that path.</source>
        <translation>Stets Commits auf diesem Branch enthalten unter diesem Pfad keine Korrektur von „%1“.</translation>
    </message>
    <message>
        <source>The branch stands on %1 already.</source>
        <translation>Der Branch baut schon auf %1 auf.</translation>
    </message>
    <message>
        <source>%1 has no fix left, and goes.</source>
        <translation>%1 enthält keine Korrektur mehr und entfällt.</translation>
    </message>
    <message>
        <source>%1 holds %2 already, so Stet does not rewrite it.</source>
        <translation>%1 enthält %2 bereits, daher schreibt Stet ihn nicht um.</translation>
    </message>
    <message>
        <source>%1 is made again without its formatter, which is not on record.</source>
        <translation>%1 wird ohne Formatierer neu erstellt, da dieser nicht vermerkt ist.</translation>
    </message>
    <message>
        <source>None of these fixes is in a commit of yours that has not been pushed yet.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Keine dieser Korrekturen liegt in einem Ihrer noch nicht gepushten Commits.</translation>
    </message>
    <message>
        <source>%1 stays as it is. %2</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 bleibt, wie er ist. %2</translation>
    </message>
    <message>
        <source>Stet does not know which branch it follows. Update it by itself, and name its base.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet weiß nicht, welchem Branch er folgt. Aktualisieren Sie ihn einzeln, und nennen Sie seine Basis.</translation>
    </message>
    <message>
        <source>%1 is checked out in another work tree. Open that one in Stet.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 ist in einem anderen Arbeitsverzeichnis ausgecheckt. Öffnen Sie jenes in Stet.</translation>
    </message>
    <message>
        <source>%1 stands on %2, and will need an update of its own afterwards.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 baut auf %2 auf und braucht danach eine eigene Aktualisierung.</translation>
    </message>
</context>
<context>
    <name>PreviewDiff</name>
    <message>
        <source>×%1: the identical lines are settled together.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>×%1: Die gleichen Zeilen werden gemeinsam entschieden.</translation>
    </message>
</context>
<context>
    <name>Process</name>
    <message>
        <source>Cannot run %1: %2. Check that it is installed and on the PATH.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 kann nicht gestartet werden: %2. Prüfen Sie, ob es installiert ist und im PATH liegt.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted.</source>
        <translation>%1 wurde verschoben oder gelöscht.</translation>
    </message>
</context>
<context>
    <name>Proposal</name>
    <message>
        <source>spelling</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Schreibweise</translation>
    </message>
    <message>
        <source>wording</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wortlaut</translation>
    </message>
    <message>
        <source>rename</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Umbenennung</translation>
    </message>
    <message>
        <source>layout</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Layout</translation>
    </message>
    <message>
        <source>code</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Code</translation>
    </message>
    <message>
        <source>White space</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Leerraum</translation>
    </message>
</context>
<context>
    <name>Pushing</name>
    <message>
        <source>Stet pushes only a branch that ends in commits of its own.</source>
        <translation>Stet pusht nur einen Branch, der mit eigenen Commits endet.</translation>
    </message>
    <message>
        <source>There is no remote “%1”. Add your fork with “git remote add”.</source>
        <translation>Es gibt kein Remote „%1“. Fügen Sie Ihren Fork mit „git remote add“ hinzu.</translation>
    </message>
    <message>
        <source>%1 is a base branch, and Stet does not push to one. Choose another name.</source>
        <translation>%1 ist ein Basis-Branch, und dorthin pusht Stet nicht. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The branch has moved since it was shown, so nothing was pushed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Branch hat sich seit der Anzeige bewegt, daher wurde nichts gepusht.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>A known misspelling</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein bekannter Schreibfehler</translation>
    </message>
    <message>
        <source>%1; the word is not in the dictionary.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1; das Wort steht nicht im Wörterbuch.</translation>
    </message>
    <message>
        <source>%1; “%2” is used %3× here.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1; „%2“ kommt hier %3× vor.</translation>
    </message>
    <message>
        <source>Two letters swapped</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Zwei Buchstaben vertauscht</translation>
    </message>
    <message>
        <source>A letter is missing</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein Buchstabe fehlt</translation>
    </message>
    <message>
        <source>A letter too many</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein Buchstabe zu viel</translation>
    </message>
    <message>
        <source>Two slips in one word</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Zwei Fehler in einem Wort</translation>
    </message>
    <message>
        <source>One wrong letter</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein falscher Buchstabe</translation>
    </message>
    <message>
        <source>The word is written twice.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Das Wort steht doppelt.</translation>
    </message>
    <message>
        <source>The article does not fit the sound of the next word.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Artikel passt nicht zum Anlaut des nächsten Wortes.</translation>
    </message>
    <message>
        <source>A known misspelling of a contraction.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Eine bekannte Falschschreibung einer Kurzform.</translation>
    </message>
    <message>
        <source>A real word, but “%1” fits its neighbours far better.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein echtes Wort, aber „%1“ passt weit besser zu seinen Nachbarn.</translation>
    </message>
    <message>
        <source>The sentence reads better with the spaces as in “%1”.</source>
        <translation>Der Satz liest sich besser mit den Leerzeichen wie in „%1“.</translation>
    </message>
    <message>
        <source>The word is not in the dictionary, and “%1” fits the sentence.</source>
        <translation>Das Wort steht nicht im Wörterbuch, und „%1“ passt in den Satz.</translation>
    </message>
    <message>
        <source>The code beside this comment has “%1” instead.</source>
        <translation>Der Code neben diesem Kommentar hat stattdessen „%1“.</translation>
    </message>
    <message>
        <source>The comment beside this name spells it “%1”.</source>
        <translation>Der Kommentar neben diesem Namen schreibt ihn „%1“.</translation>
    </message>
    <message>
        <source>The sentence seems to have a word too many.</source>
        <translation>Der Satz scheint ein Wort zu viel zu haben.</translation>
    </message>
    <message>
        <source>The sentence seems to lack a word.</source>
        <translation>Dem Satz scheint ein Wort zu fehlen.</translation>
    </message>
    <message>
        <source>The sentence calls for the form “%1”.</source>
        <translation>Der Satz verlangt die Form „%1“.</translation>
    </message>
    <message>
        <source>Without the mark of its mnemonic, the word is not in the dictionary.</source>
        <translation>Ohne die Markierung seiner Zugriffstaste steht das Wort nicht im Wörterbuch.</translation>
    </message>
    <message>
        <source>No code has this name, but some has “%1”.</source>
        <translation>Diesen Namen gibt es im Code nicht, wohl aber „%1“.</translation>
    </message>
</context>
<context>
    <name>Remote</name>
    <message>
        <source>ssh does not know or trust the host of %1. Connect to it once in a terminal, and check its key.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>ssh kennt den Host von %1 nicht oder vertraut ihm nicht. Verbinden Sie sich einmal im Terminal, und prüfen Sie seinen Schlüssel.</translation>
    </message>
    <message>
        <source>%1 did not accept your SSH key. Load it with “ssh-add”, and check that your account has it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 hat Ihren SSH-Schlüssel nicht angenommen. Laden Sie ihn mit „ssh-add“, und prüfen Sie, ob Ihr Konto ihn kennt.</translation>
    </message>
    <message>
        <source>%1 wants you to sign in, and git has no valid password or token. Set up a credential helper, or use an SSH address.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 verlangt eine Anmeldung, und git hat kein gültiges Passwort oder Token. Richten Sie einen Credential-Helper ein, oder nutzen Sie eine SSH-Adresse.</translation>
    </message>
    <message>
        <source>You may not write to %1. Choose your own fork as the remote.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Sie dürfen nicht nach %1 schreiben. Wählen Sie Ihren eigenen Fork als Remote.</translation>
    </message>
    <message>
        <source>There is no repository at the address of %1, or you may not see it. Check the address, and that your fork exists.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Unter der Adresse von %1 gibt es kein Repository, oder Sie dürfen es nicht sehen. Prüfen Sie die Adresse und ob Ihr Fork existiert.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check your connection, and try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 ist nicht erreichbar. Prüfen Sie die Verbindung, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 lacks history that this shallow clone lacks too. Run “git fetch --unshallow”, and try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 fehlt Historie, die auch diesem flachen Klon fehlt. Führen Sie „git fetch --unshallow“ aus, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 protects this branch. Push it under another name.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 schützt diesen Branch. Pushen Sie ihn unter anderem Namen.</translation>
    </message>
    <message>
        <source>%1 has refused the push by a rule of its own. The details name it; mend that, and push again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 hat den Push nach einer eigenen Regel abgelehnt. Die Details nennen sie; beheben Sie das, und pushen Sie erneut.</translation>
    </message>
    <message>
        <source>Your pre-push hook has stopped the push to %1. The details have its output; mend that, and push again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ihr pre-push-Hook hat den Push nach %1 gestoppt. Die Details enthalten seine Ausgabe; beheben Sie das, und pushen Sie erneut.</translation>
    </message>
    <message>
        <source>Git could not finish with %1. The details have its own words.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Git konnte mit %1 nicht abschließen. Die Details enthalten seine Ausgabe.</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 wird abgerufen</translation>
    </message>
    <message>
        <source>%1 holds commits that you have not had on this branch, so it is left as it is. Take them in with git, or push under another name.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 enthält Commits, die dieser Branch nie hatte, und bleibt daher, wie er ist. Übernehmen Sie sie mit git, oder pushen Sie unter anderem Namen.</translation>
    </message>
</context>
<context>
    <name>Repository</name>
    <message>
        <source>%1 is not a folder.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>%1 is not a git repository, nor inside one.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 ist kein Git-Repository und liegt auch in keinem.</translation>
    </message>
    <message>
        <source>The repository at %1 is owned by another user. If you trust it, add it to safe.directory in your global git configuration.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Das Repository in %1 gehört einem anderen Benutzer. Wenn Sie ihm vertrauen, tragen Sie es in Ihrer globalen Git-Konfiguration unter safe.directory ein.</translation>
    </message>
    <message>
        <source>%1 uses SHA-256 object names, which Stet cannot read. Work in a SHA-1 repository.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 verwendet SHA-256-Objektnamen, die Stet nicht lesen kann. Arbeiten Sie in einem SHA-1-Repository.</translation>
    </message>
    <message>
        <source>Cannot open the repository at %1: %2</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Das Repository in %1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>%1 is a bare repository, with no files to check. Open a clone of it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 ist ein Bare-Repository ohne Dateien zum Prüfen. Öffnen Sie einen Klon davon.</translation>
    </message>
    <message>
        <source>Cannot write to the repository: %1. Check that the disk has space and that you may write there.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Schreiben ins Repository nicht möglich: %1. Prüfen Sie Speicherplatz und Schreibrechte.</translation>
    </message>
    <message>
        <source>The commit that HEAD names cannot be read. “git fsck” shows what is damaged.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Commit, auf den HEAD zeigt, ist nicht lesbar. „git fsck“ zeigt, was beschädigt ist.</translation>
    </message>
    <message>
        <source>“%1” is not a valid name for a branch.</source>
        <translation>„%1“ ist kein gültiger Name für einen Branch.</translation>
    </message>
    <message>
        <source>Git could not move the branch, so nothing was changed: %1</source>
        <translation>Git konnte den Branch nicht versetzen, daher wurde nichts geändert: %1</translation>
    </message>
    <message>
        <source>A branch named “%1” exists already. Choose another name.</source>
        <translation>Einen Branch namens „%1“ gibt es schon. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is no revision “%1” in this repository.</source>
        <translation>In diesem Repository gibt es keine Revision „%1“.</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted.</source>
        <translation>%1 wurde verschoben oder gelöscht.</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check that the disk has space and that you may write there.</source>
        <translation>In %1 kann nicht geschrieben werden. Prüfen Sie den freien Platz und Ihre Schreibrechte.</translation>
    </message>
    <message>
        <source>A hook or the formatter puts “%1” back into %2, so nothing was changed. Fix the text that it takes the word from, or reject that fix.</source>
        <translation>Ein Hook oder der Formatierer setzt „%1“ wieder in %2 ein, daher wurde nichts geändert. Korrigieren Sie den Text, aus dem das Wort stammt, oder lehnen Sie diese Korrektur ab.</translation>
    </message>
    <message>
        <source>Git could not merge %1: %2</source>
        <translation>Git konnte %1 nicht zusammenführen: %2</translation>
    </message>
    <message>
        <source>Git could not check out %1.</source>
        <translation>Git konnte %1 nicht auschecken.</translation>
    </message>
    <message>
        <source>%1 lies behind a symbolic link, so nothing was changed.</source>
        <translation>%1 liegt hinter einem symbolischen Link, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>%1 has lines that its filter hides from git and that would be lost, so nothing was changed. Move the file away, bring back git&apos;s version with “git restore”, and try again.</source>
        <translation>%1 enthält Zeilen, die der Filter vor Git verbirgt und die verloren gingen, daher wurde nichts geändert. Verschieben Sie die Datei, holen Sie die Fassung von Git mit „git restore“ zurück, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is not tracked and would be overwritten, so nothing was changed. Move it away first.</source>
        <translation>%1 wird nicht verfolgt und würde überschrieben, daher wurde nichts geändert. Verschieben Sie es zuerst.</translation>
    </message>
</context>
<context>
    <name>ReviewDiff</name>
    <message>
        <source>rename</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Umbenennung</translation>
    </message>
    <message>
        <source>linked</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>verknüpft</translation>
    </message>
    <message>
        <source>×%1: the same line stands at %2</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>×%1: Dieselbe Zeile steht in %2</translation>
    </message>
</context>
<context>
    <name>Scanner</name>
    <message>
        <source>There is no revision “%1” in this repository.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>In diesem Repository gibt es keine Revision „%1“.</translation>
    </message>
    <message>
        <source>Counting words</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wörter zählen</translation>
    </message>
    <message>
        <source>Judging words</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wörter beurteilen</translation>
    </message>
    <message>
        <source>Locating typos</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Tippfehler suchen</translation>
    </message>
    <message>
        <source>Tracing names</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Namen verfolgen</translation>
    </message>
    <message>
        <source>%1 is an empty repository: it tracks no files. Add some with “git add”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 ist ein leeres Repository ohne versionierte Dateien. Fügen Sie welche mit „git add“ hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>%n imported file(s) are not tracked in this repository.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n importierte Datei ist in diesem Repository nicht versioniert.</numerusform>
            <numerusform>%n importierte Dateien sind in diesem Repository nicht versioniert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The path pattern “%1” is malformed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Das Pfadmuster „%1“ ist fehlerhaft.</translation>
    </message>
    <message>
        <source>This clone is shallow. Fetch the history of both branches, as with “git fetch --unshallow”; in CI, set “fetch-depth: 0” (GitHub) or “GIT_DEPTH: 0” (GitLab).</source>
        <translation>Dieser Klon ist flach. Holen Sie die Historie beider Branches, etwa mit „git fetch --unshallow“; setzen Sie in der CI „fetch-depth: 0“ (GitHub) oder „GIT_DEPTH: 0“ (GitLab).</translation>
    </message>
    <message>
        <source>Stet cannot scan more than %L1 files.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet kann nicht mehr als %L1 Dateien prüfen.</translation>
    </message>
    <message>
        <source>Stet cannot tell where %1 parted from “%2”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet kann nicht feststellen, wo %1 von „%2“ abgezweigt ist.</translation>
    </message>
</context>
<context>
    <name>ScratchTree</name>
    <message>
        <source>Updating the scratch tree</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Hilfsverzeichnis wird aktualisiert</translation>
    </message>
    <message>
        <source>Cannot create %1, where hooks and checks run.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1, wo Hooks und Prüfungen laufen, lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Running the %1 hook</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Hook %1 läuft</translation>
    </message>
</context>
<context>
    <name>SentenceModel</name>
    <message>
        <source>The sentence model cannot run: XNNPACK gives status %1.</source>
        <translation>Das Satzmodell kann nicht laufen: XNNPACK meldet den Status %1.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>English only</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nur Englisch</translation>
    </message>
    <message>
        <source>English and %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Englisch und %1</translation>
    </message>
    <message>
        <source>As the system</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Dictionary:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Wörterbuch:</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>La&amp;nguage, after a restart:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>S&amp;prache, nach Neustart:</translation>
    </message>
    <message>
        <source>&amp;Font size of the diff:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Schriftgröße im Diff:</translation>
    </message>
    <message>
        <source>&amp;Editor:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Editor:</translation>
    </message>
    <message>
        <source>&amp;Message template:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Nachrichtenvorlage:</translation>
    </message>
    <message>
        <source>Settings</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>And to the &amp;list of the project&apos;s own checker</source>
        <translation>Und in die &amp;Liste des projekteigenen Prüfers</translation>
    </message>
    <message>
        <source>The project&apos;s %1</source>
        <translation>%1 des Projekts</translation>
    </message>
    <message>
        <source>A private list for this clone</source>
        <translation>Eine private Liste für diesen Klon</translation>
    </message>
    <message>
        <source>A private list for all your repositories</source>
        <translation>Eine private Liste für alle Ihre Repositorys</translation>
    </message>
    <message>
        <source>“Always a &amp;word” writes to:</source>
        <translation>„Immer ein &amp;Wort“ schreibt in:</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Undecided</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Warned</source>
        <translation>Mit Warnung</translation>
    </message>
    <message>
        <source>Probable bug</source>
        <translation>Wahrscheinlich ein Bug</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>Committet</translation>
    </message>
    <message>
        <source>Partly decided</source>
        <translation>Teils entschieden</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Entschieden</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>The last commit is not one of Stet&apos;s. Name the branch&apos;s base with --since.</source>
        <translation>Der letzte Commit stammt nicht von Stet. Nennen Sie die Basis des Branches mit --since.</translation>
    </message>
    <message>
        <source>Stet has made none of the commits since %1.</source>
        <translation>Keiner der Commits seit %1 stammt von Stet.</translation>
    </message>
</context>
<context>
    <name>Transaction</name>
    <message>
        <source>Another Stet is changing this repository. Try again when it is done.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein anderes Stet ändert gerade dieses Repository. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check that the disk has space and that you may write there.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>In %1 kann nicht geschrieben werden. Prüfen Sie Speicherplatz und Schreibrechte.</translation>
    </message>
    <message>
        <source>A %1 is in progress. Finish it, or end it with “git %1 --abort”, and try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein %1 läuft noch. Schließen Sie ihn ab oder beenden Sie ihn mit „git %1 --abort“, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 exists, so another git process is at work. Wait for it; if none is running, delete that file.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 existiert, also arbeitet ein anderer Git-Prozess. Warten Sie darauf; falls keiner läuft, löschen Sie die Datei.</translation>
    </message>
    <message>
        <source>Writing the journal</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Journal wird geschrieben</translation>
    </message>
    <message>
        <source>Locking the branch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Branch wird gesperrt</translation>
    </message>
    <message>
        <source>HEAD moved meanwhile, so nothing was changed. Try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>HEAD hat sich inzwischen bewegt; nichts wurde geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Updating the index</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Index wird aktualisiert</translation>
    </message>
    <message>
        <source>Moving the branch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Branch wird bewegt</translation>
    </message>
    <message>
        <source>Closing the journal</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Journal wird geschlossen</translation>
    </message>
    <message>
        <source>%1 changed meanwhile, so nothing was done. Try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 wurde inzwischen geändert; nichts wurde getan. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cannot move %1 to %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 kann nicht nach %2 verschoben werden.</translation>
    </message>
    <message>
        <source>%1 Some files hold their fixes already; Stet will take them back when it next starts.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 Einige Dateien enthalten ihre Korrekturen bereits; Stet nimmt sie beim nächsten Start zurück.</translation>
    </message>
    <message>
        <source>the undo of “%1”</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>der Rücknahme von „%1“</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Stet was interrupted during %1, and has now finished it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet wurde während %1 unterbrochen und hat den Vorgang jetzt abgeschlossen.</translation>
    </message>
    <message>
        <source>Stet was interrupted during %1, and has rolled it back.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet wurde während %1 unterbrochen und hat den Vorgang zurückgenommen.</translation>
    </message>
    <message>
        <source>Stet was interrupted, and cannot take back what it had begun: %1 See “git status” for fixes that are left in your files. The journal is set aside as %2.</source>
        <translation>Stet wurde unterbrochen und kann das Begonnene nicht zurücknehmen: %1 „git status“ zeigt die Korrekturen, die in Ihren Dateien geblieben sind. Das Journal wurde als %2 beiseitegelegt.</translation>
    </message>
    <message>
        <source>Stet was interrupted during %1. You have worked on since, so it has not switched to %2; see “git status”.</source>
        <translation>Stet wurde bei %1 unterbrochen. Sie haben seither weitergearbeitet, daher hat es nicht zu %2 gewechselt; siehe „git status“.</translation>
    </message>
    <message>
        <source>Stet was interrupted during %1. HEAD has moved since, so it has left your files as they are; some may hold its changes.</source>
        <translation>Stet wurde bei %1 unterbrochen. HEAD hat sich seither bewegt, daher bleiben Ihre Dateien, wie sie sind; manche enthalten vielleicht seine Änderungen.</translation>
    </message>
    <message>
        <source>Stet was interrupted during %1, and cannot roll it back yet. %2</source>
        <translation>Stet wurde bei %1 unterbrochen und kann das noch nicht zurückrollen. %2</translation>
    </message>
    <message>
        <source>Stet was interrupted during %1. It has taken back what it could, but these files have changed since: %2.</source>
        <translation>Stet wurde bei %1 unterbrochen. Es hat zurückgenommen, was möglich war, aber diese Dateien haben sich seither geändert: %2.</translation>
    </message>
    <message>
        <source>%1 cannot move to %2, which exists already. Move that file away and try again.</source>
        <translation>%1 kann nicht nach %2 verschoben werden, da es das schon gibt. Verschieben Sie jene Datei und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Checking out files</source>
        <translation>Dateien werden ausgecheckt</translation>
    </message>
    <message>
        <source>Stet was interrupted, and cannot take back what it had begun yet: %1 It will try again when it next starts.</source>
        <translation>Stet wurde unterbrochen und kann das Begonnene noch nicht zurücknehmen: %1 Beim nächsten Start versucht es das erneut.</translation>
    </message>
    <message>
        <source>An interrupted batch has to be taken back first, so nothing was changed. To give it up, delete %1.</source>
        <translation>Ein unterbrochener Stapel muss zuerst zurückgenommen werden, daher wurde nichts geändert. Um ihn aufzugeben, löschen Sie %1.</translation>
    </message>
</context>
<context>
    <name>UncommittedMerger</name>
    <message>
        <source>%1 changed meanwhile, so nothing was done. Try again.</source>
        <translation>%1 hat sich inzwischen geändert, daher geschah nichts. Versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>Undo</name>
    <message>
        <source>Undid “%1”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„%1“ wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>its fixes are not in the files that are checked out.</source>
        <translation>die Korrekturen stehen nicht in den ausgecheckten Dateien.</translation>
    </message>
    <message>
        <source>“%1” cannot be undone: %2</source>
        <translation>„%1“ lässt sich nicht zurücknehmen: %2</translation>
    </message>
    <message>
        <source>It was taken back in your files only; a commit that you have made since may still hold its fixes.</source>
        <translation>Es wurde nur in Ihren Dateien zurückgenommen; ein späterer Commit von Ihnen enthält die Korrekturen vielleicht noch.</translation>
    </message>
    <message>
        <source>git has pruned the earlier commits.</source>
        <translation>Git hat die früheren Commits gelöscht.</translation>
    </message>
    <message>
        <source>The branch %1 still holds it.</source>
        <translation>Der Branch %1 enthält es noch.</translation>
    </message>
    <message>
        <source>%1 is checked out. Switch to another branch there, and try again.</source>
        <translation>%1 ist ausgecheckt. Wechseln Sie dort den Branch und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>its commit is no longer on its branch. If it was squashed or rebased, use “git revert”.</source>
        <translation>der Commit ist nicht mehr auf seinem Branch. Falls er gesquasht oder rebaset wurde, verwenden Sie „git revert“.</translation>
    </message>
    <message>
        <source>the branch has been pushed or added to since. It was at %1 before.</source>
        <translation>der Branch wurde seither gepusht oder ergänzt. Vorher stand er auf %1.</translation>
    </message>
    <message>
        <source>Other commits follow it, so the new commit %1 reverts it.</source>
        <translation>Weitere Commits folgen darauf, daher macht der neue Commit %1 ihn rückgängig.</translation>
    </message>
    <message>
        <source>%1 holds it, so the new commit %2 reverts it.</source>
        <translation>%1 enthält ihn, daher macht der neue Commit %2 ihn rückgängig.</translation>
    </message>
    <message>
        <source>That batch is no longer the last one, and Stet undoes only the last.</source>
        <translation>Dieser Stapel ist nicht mehr der letzte, und Stet nimmt nur den letzten zurück.</translation>
    </message>
    <message>
        <source>You stay on %1, since %2 has moved, has gone or is checked out elsewhere.</source>
        <translation>Sie bleiben auf %1, da %2 sich bewegt hat, fehlt oder anderswo ausgecheckt ist.</translation>
    </message>
    <message>
        <source>your later changes to %1 conflict with it, or git has pruned the earlier version.</source>
        <translation>Ihre späteren Änderungen an %1 stehen damit im Konflikt, oder Git hat die frühere Fassung gelöscht.</translation>
    </message>
</context>
<context>
    <name>Warning</name>
    <message>
        <source>Its line was edited in the window; commit it from there.</source>
        <translation>Die Zeile wurde im Fenster bearbeitet; committen Sie sie von dort.</translation>
    </message>
    <message>
        <source>Already committed on %1.</source>
        <translation>Schon auf %1 committet.</translation>
    </message>
    <message>
        <source>This edit touches code.</source>
        <translation>Diese Bearbeitung berührt Code.</translation>
    </message>
    <message>
        <source>This edit changes where a comment or a string ends.</source>
        <translation>Diese Bearbeitung ändert, wo ein Kommentar oder ein String endet.</translation>
    </message>
    <message>
        <source>“%1” is not a valid new name in %2.</source>
        <translation>„%1“ ist in %2 kein gültiger neuer Name.</translation>
    </message>
    <message>
        <source>“%1” is a keyword at %2.</source>
        <translation>„%1“ ist bei %2 ein Schlüsselwort.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 gibt es schon.</translation>
    </message>
    <message>
        <source>%1 holds a link, a submodule or files that are not checked out.</source>
        <translation>%1 enthält einen Link, ein Submodul oder nicht ausgecheckte Dateien.</translation>
    </message>
    <message>
        <source>“%1” is already in use at %2.</source>
        <translation>„%1“ wird bei %2 schon verwendet.</translation>
    </message>
    <message>
        <source>Another class has a member “%1”, at %2, which this one could override.</source>
        <translation>Eine andere Klasse hat bei %2 ein Element „%1“, das dieses überschreiben könnte.</translation>
    </message>
    <message>
        <source>“%1” is also being renamed to “%2”, at %3.</source>
        <translation>„%1“ wird bei %3 ebenfalls in „%2“ umbenannt.</translation>
    </message>
    <message>
        <source>This moves %1: links and imports from outside the repository would break.</source>
        <translation>Dies verschiebt %1: Links und Importe von außerhalb des Repositorys würden brechen.</translation>
    </message>
    <message>
        <source>It is built by token pasting at %1.</source>
        <translation>Er entsteht bei %1 durch Token-Verkettung.</translation>
    </message>
    <message>
        <source>Stet finds no declaration in this repository for its use at %1, so it is probably someone else&apos;s API.</source>
        <translation>Stet findet in diesem Repository keine Deklaration für die Verwendung bei %1; wahrscheinlich ist es eine fremde API.</translation>
    </message>
    <message>
        <source>It is also a string or setting at %1, which may be a stored key, a flag or a binding.</source>
        <translation>Er steht bei %1 auch als String oder Einstellung, vielleicht als gespeicherter Schlüssel, Option oder Bindung.</translation>
    </message>
    <message>
        <source>Nothing here uses the member at %1, so a base class or a computed name may reach it.</source>
        <translation>Nichts hier verwendet das Element bei %1; eine Basisklasse oder ein berechneter Name könnte es erreichen.</translation>
    </message>
    <message>
        <source>It is public: %1 is an installed or exported header.</source>
        <translation>Er ist öffentlich: %1 ist ein installierter oder exportierter Header.</translation>
    </message>
    <message>
        <source>It is public: %1 declares it, without an underscore, in a Python package.</source>
        <translation>Er ist öffentlich: %1 deklariert ihn ohne Unterstrich in einem Python-Paket.</translation>
    </message>
    <message>
        <source>It is public: %1 exports it.</source>
        <translation>Er ist öffentlich: %1 exportiert ihn.</translation>
    </message>
    <message>
        <source>It is public: at %1 it names a field of a schema or of data.</source>
        <translation>Er ist öffentlich: Bei %1 benennt er ein Feld eines Schemas oder von Daten.</translation>
    </message>
    <message>
        <source>It is public: at %1 it may be an environment variable or a build option.</source>
        <translation>Er ist öffentlich: Bei %1 kann er eine Umgebungsvariable oder Build-Option sein.</translation>
    </message>
    <message>
        <source>It also stands at %1, in a file that Stet does not change.</source>
        <translation>Er steht auch bei %1, in einer Datei, die Stet nicht ändert.</translation>
    </message>
    <message>
        <source>It may be built by token pasting, or be part of a name that is.</source>
        <translation>Er kann durch Token-Verkettung entstehen oder Teil eines solchen Namens sein.</translation>
    </message>
    <message>
        <source>Probably a bug: nothing declares this name, and “%1” is in use at %2. Changing it changes what the program does.</source>
        <translation>Wahrscheinlich ein Bug: Nichts deklariert diesen Namen, und „%1“ wird bei %2 verwendet. Die Änderung ändert das Verhalten des Programms.</translation>
    </message>
    <message>
        <source>The apostrophe could end the string.</source>
        <translation>Der Apostroph könnte den String beenden.</translation>
    </message>
    <message>
        <source>This string is compared with text that Stet does not find in this repository.</source>
        <translation>Dieser String wird mit Text verglichen, den Stet in diesem Repository nicht findet.</translation>
    </message>
    <message>
        <source>A test uses this string as data, so its result may depend on the spelling.</source>
        <translation>Ein Test verwendet diesen String als Daten; sein Ergebnis kann von der Schreibweise abhängen.</translation>
    </message>
    <message>
        <source>Tests read this file, and Stet does not find where its text comes from.</source>
        <translation>Tests lesen diese Datei, und Stet findet nicht, woher ihr Text stammt.</translation>
    </message>
    <message>
        <source>This mentions the name at %1, which would keep its spelling.</source>
        <translation>Dies erwähnt den Namen bei %1, der seine Schreibweise behielte.</translation>
    </message>
    <message>
        <source>This is part of a name, which would keep its spelling in the code.</source>
        <translation>Dies ist Teil eines Namens, der im Code seine Schreibweise behielte.</translation>
    </message>
    <message>
        <source>“%1” at %2 may take the name as data.</source>
        <translation>„%1“ bei %2 kann den Namen als Daten verwenden.</translation>
    </message>
    <message>
        <source>The macro “%1” at %2 makes a string or another name of it.</source>
        <translation>Das Makro „%1“ bei %2 macht daraus einen String oder einen anderen Namen.</translation>
    </message>
    <message>
        <source>It is given to “%1” at %2, a macro that this repository does not define.</source>
        <translation>Er wird bei %2 an „%1“ übergeben, ein Makro, das dieses Repository nicht definiert.</translation>
    </message>
    <message>
        <source>“%1” at %2 may reach it by its name at run time.</source>
        <translation>„%1“ bei %2 kann ihn zur Laufzeit über seinen Namen erreichen.</translation>
    </message>
    <message>
        <source>At %2 it is a member of “%1”, which Stet does not find declared in this repository.</source>
        <translation>Bei %2 ist er ein Element von „%1“, dessen Deklaration Stet in diesem Repository nicht findet.</translation>
    </message>
    <message>
        <source>The class at %2 inherits from “%1”, whose members Stet does not know.</source>
        <translation>Die Klasse bei %2 erbt von „%1“, dessen Elemente Stet nicht kennt.</translation>
    </message>
    <message>
        <source>The class at %2 may inherit a member “%1” already.</source>
        <translation>Die Klasse bei %2 erbt vielleicht schon ein Element „%1“.</translation>
    </message>
    <message>
        <source>A related class has a member “%1”, at %2.</source>
        <translation>Eine verwandte Klasse hat bei %2 ein Element „%1“.</translation>
    </message>
    <message>
        <source>The macro at %2 uses another “%1”, which this one would hide.</source>
        <translation>Das Makro bei %2 verwendet ein anderes „%1“, das dieses verdecken würde.</translation>
    </message>
    <message>
        <source>Nothing declares “%1” at %2, so it may be made from this name.</source>
        <translation>Nichts deklariert „%1“ bei %2; es kann aus diesem Namen gebildet sein.</translation>
    </message>
    <message>
        <source>A key, an option or an expected output at %1 may be made from this name.</source>
        <translation>Ein Schlüssel, eine Option oder eine erwartete Ausgabe bei %1 kann aus diesem Namen gebildet sein.</translation>
    </message>
    <message>
        <source>The project forbids this word and names no replacement.</source>
        <translation>Das Projekt verbietet dieses Wort und nennt keinen Ersatz.</translation>
    </message>
    <message>
        <source>This looks like part of an address, a hash, code or another language.</source>
        <translation>Dies sieht aus wie Teil einer Adresse, eines Hashs, von Code oder einer anderen Sprache.</translation>
    </message>
    <message>
        <source>A tool reads this comment, as expected output, a directive or a grammar.</source>
        <translation>Ein Werkzeug liest diesen Kommentar als erwartete Ausgabe, Direktive oder Grammatik.</translation>
    </message>
    <message>
        <source>This string holds a query, a command or other code.</source>
        <translation>Dieser String enthält eine Abfrage, einen Befehl oder anderen Code.</translation>
    </message>
    <message>
        <source>A configuration key or value: programs may expect this spelling.</source>
        <translation>Ein Schlüssel oder Wert einer Konfiguration: Programme erwarten vielleicht diese Schreibweise.</translation>
    </message>
    <message>
        <source>Stet does not know this file&apos;s format, so a program may read this text.</source>
        <translation>Stet kennt das Format dieser Datei nicht; ein Programm könnte diesen Text lesen.</translation>
    </message>
    <message>
        <source>This is written as code, and may be a name that is spelled so elsewhere.</source>
        <translation>Dies ist als Code geschrieben und kann ein Name sein, der anderswo so lautet.</translation>
    </message>
    <message>
        <source>This may be the name of a person or a product.</source>
        <translation>Dies kann der Name einer Person oder eines Produkts sein.</translation>
    </message>
    <message>
        <source>This string looks like a key, which other code or stored data may expect.</source>
        <translation>Dieser String sieht aus wie ein Schlüssel, den anderer Code oder gespeicherte Daten erwarten könnten.</translation>
    </message>
    <message>
        <source>The word is quoted, so it may be meant as it stands.</source>
        <translation>Das Wort steht in Anführungszeichen und ist vielleicht so gemeint.</translation>
    </message>
    <message>
        <source>This may be part of a path.</source>
        <translation>Dies kann Teil eines Pfads sein.</translation>
    </message>
    <message>
        <source>This text looks up the link that %1 defines.</source>
        <translation>Dieser Text verweist auf den Link, den %1 definiert.</translation>
    </message>
    <message>
        <source>In a doc comment, a word in brackets links to the name that it spells.</source>
        <translation>In einem Doku-Kommentar verweist ein Wort in Klammern auf den gleichlautenden Namen.</translation>
    </message>
    <message>
        <source>The table&apos;s columns would no longer line up.</source>
        <translation>Die Spalten der Tabelle wären nicht mehr ausgerichtet.</translation>
    </message>
    <message>
        <source>The same text stands at %1, which Stet does not change.</source>
        <translation>Derselbe Text steht bei %1, was Stet nicht ändert.</translation>
    </message>
    <message>
        <source>The same text stands at %1, where a program reads it.</source>
        <translation>Derselbe Text steht bei %1, wo ein Programm ihn liest.</translation>
    </message>
    <message>
        <source>A message with this name in it is repeated at %1.</source>
        <translation>Eine Meldung mit diesem Namen wird bei %1 wiederholt.</translation>
    </message>
    <message>
        <source>The expected output at %1 is lined up in columns, which would shift.</source>
        <translation>Die erwartete Ausgabe bei %1 ist in Spalten ausgerichtet, die sich verschieben würden.</translation>
    </message>
    <message>
        <source>The rule at %1 may exempt this, and Stet cannot apply it.</source>
        <translation>Die Regel bei %1 nimmt dies vielleicht aus, und Stet kann sie nicht anwenden.</translation>
    </message>
    <message>
        <source>This quotes a name, which may be spelled so where it is defined.</source>
        <translation>Dies zitiert einen Namen, der bei seiner Definition so lauten kann.</translation>
    </message>
    <message>
        <source>Stet would leave this file out, as it does vendored and generated ones.</source>
        <translation>Stet würde diese Datei auslassen, wie fremde und generierte Dateien.</translation>
    </message>
    <message>
        <source>%1 may look for this text.</source>
        <translation>%1 sucht möglicherweise nach diesem Text.</translation>
    </message>
    <message>
        <source>The number beside this string may be its length, which would change.</source>
        <translation>Die Zahl neben dieser Zeichenkette ist möglicherweise ihre Länge, die sich ändern würde.</translation>
    </message>
    <message>
        <source>Stet could not look for what this edit affects: %1</source>
        <translation>Stet konnte nicht prüfen, was diese Bearbeitung betrifft: %1</translation>
    </message>
    <message>
        <source>This edit changes a text that has to agree with %1, but leaves that place as it is.</source>
        <translation>Diese Bearbeitung ändert einen Text, der mit %1 übereinstimmen muss, aber nicht jene Stelle.</translation>
    </message>
    <message>
        <source>This edit touches code: it changes “%1”, and not its use at %2.</source>
        <translation>Diese Bearbeitung betrifft Code: Sie ändert „%1“, aber nicht dessen Verwendung bei %2.</translation>
    </message>
    <message>
        <source>The same words stand at %1, where a program may read them.</source>
        <translation>Dieselben Wörter stehen bei %1, wo ein Programm sie lesen könnte.</translation>
    </message>
    <message>
        <source>The name of the file %1 has the same words.</source>
        <translation>Der Name der Datei %1 enthält dieselben Wörter.</translation>
    </message>
    <message>
        <source>It may also stand in files that this clone has not downloaded.</source>
        <translation>Es könnte auch in Dateien stehen, die dieser Klon nicht heruntergeladen hat.</translation>
    </message>
    <message>
        <source>%1 holds the checksum of %2, which would change.</source>
        <translation>%1 enthält die Prüfsumme von %2, die sich ändern würde.</translation>
    </message>
    <message>
        <source>The same package uses another “%1” at %2, which this one would hide.</source>
        <translation>Dasselbe Paket verwendet bei %2 ein anderes „%1“, das von diesem verdeckt würde.</translation>
    </message>
    <message>
        <source>A header that this file may include declares “%1” at %2.</source>
        <translation>Ein Header, den diese Datei einbinden könnte, deklariert „%1“ bei %2.</translation>
    </message>
    <message>
        <source>The corrected text stands at %1 already, and would be there twice.</source>
        <translation>Der korrigierte Text steht schon bei %1 und käme doppelt vor.</translation>
    </message>
    <message>
        <source>At %1 it is given to a command, which may expect this spelling.</source>
        <translation>Bei %1 wird es an einen Befehl übergeben, der diese Schreibweise erwarten könnte.</translation>
    </message>
    <message>
        <source>Stet has no grammar for %1, and so cannot tell its scope there.</source>
        <translation>Stet hat keine Grammatik für %1 und kennt daher dort den Gültigkeitsbereich nicht.</translation>
    </message>
    <message>
        <source>Too many files have “%1” to rule out a clash, such as %2.</source>
        <translation>Zu viele Dateien enthalten „%1“, um einen Konflikt auszuschließen, etwa %2.</translation>
    </message>
    <message>
        <source>Nothing shows that this string is for people, so a program may depend on it.</source>
        <translation>Nichts zeigt, dass diese Zeichenkette für Menschen ist; ein Programm könnte von ihr abhängen.</translation>
    </message>
    <message>
        <source>A translatable string with no catalogue here: changing it detaches its translations.</source>
        <translation>Eine übersetzbare Zeichenkette ohne Katalog in diesem Repository: Eine Änderung trennt sie von ihren Übersetzungen.</translation>
    </message>
    <message>
        <source>The parser does not understand the code at %1.</source>
        <translation>Der Parser versteht den Code bei %1 nicht.</translation>
    </message>
    <message>
        <source>%1 lists or stores fields under their names, and that file uses this field&apos;s class.</source>
        <translation>%1 listet oder speichert Felder unter ihren Namen, und jene Datei verwendet die Klasse dieses Feldes.</translation>
    </message>
    <message>
        <source>A related class reaches members by computed names, at %1.</source>
        <translation>Eine verwandte Klasse greift bei %1 über berechnete Namen auf Member zu.</translation>
    </message>
    <message>
        <source>The system may declare “%1” at %2.</source>
        <translation>Das System könnte „%1“ bei %2 deklarieren.</translation>
    </message>
    <message>
        <source>The line would pass the limit of %1 columns that %2 sets.</source>
        <translation>Die Zeile würde die Grenze von %1 Spalten überschreiten, die %2 festlegt.</translation>
    </message>
    <message>
        <source>This changes code.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dies ändert Code.</translation>
    </message>
    <message>
        <source>Nothing shows that only people read this text.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nichts zeigt, dass nur Menschen diesen Text lesen.</translation>
    </message>
    <message>
        <source>This changes an example of code, markup or the target of a link.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dies ändert ein Codebeispiel, Markup oder das Ziel eines Links.</translation>
    </message>
    <message>
        <source>A tool may read this comment.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein Werkzeug liest diesen Kommentar möglicherweise.</translation>
    </message>
    <message>
        <source>This changes an address.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dies ändert eine Adresse.</translation>
    </message>
    <message>
        <source>This changes a placeholder, an escape or a tag.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dies ändert einen Platzhalter, eine Escape-Sequenz oder ein Tag.</translation>
    </message>
    <message>
        <source>This brings in %1, which is invisible or only looks like a Latin letter.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dies fügt %1 ein, das unsichtbar ist oder nur wie ein lateinischer Buchstabe aussieht.</translation>
    </message>
    <message>
        <source>No parser has shown that this leaves the file&apos;s meaning as it was.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Kein Parser hat gezeigt, dass die Bedeutung der Datei gleich bleibt.</translation>
    </message>
    <message>
        <source>A name means something else afterwards.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein Name bedeutet danach etwas anderes.</translation>
    </message>
    <message>
        <source>This file is new, or was empty.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Diese Datei ist neu oder war leer.</translation>
    </message>
    <message>
        <source>This file is deleted.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Diese Datei wird gelöscht.</translation>
    </message>
    <message>
        <source>This changes whether the file is executable.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dies ändert, ob die Datei ausführbar ist.</translation>
    </message>
    <message>
        <source>This changes a symbolic link or a submodule.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dies ändert einen symbolischen Link oder ein Submodul.</translation>
    </message>
    <message>
        <source>This file is binary, or too large to compare.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Diese Datei ist binär oder zu groß für einen Vergleich.</translation>
    </message>
    <message>
        <source>This changes the file&apos;s encoding or its line ends.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dies ändert die Kodierung der Datei oder ihre Zeilenenden.</translation>
    </message>
    <message>
        <source>This makes a new mistake: “%1”, for “%2”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dies macht einen neuen Fehler: „%1“ statt „%2“.</translation>
    </message>
    <message>
        <source>The base has changed this place since the branch parted from it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Basis hat diese Stelle geändert, seit der Branch von ihr abgezweigt ist.</translation>
    </message>
    <message>
        <source>The branch leaves the old name at %1.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Branch lässt den alten Namen bei %1 stehen.</translation>
    </message>
    <message>
        <source>The base has gained a use of the old name at %1, which a merge would leave.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Basis verwendet den alten Namen inzwischen auch bei %1; ein Merge ließe ihn dort stehen.</translation>
    </message>
    <message>
        <source>Stet would not correct the name so, and tools find some names by their spelling.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet würde den Namen nicht so korrigieren, und Werkzeuge finden manche Namen anhand ihrer Schreibweise.</translation>
    </message>
    <message>
        <source>This text has to agree with %1, which the branch does not change in the same way.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dieser Text muss zu %1 passen, was der Branch nicht auf dieselbe Weise ändert.</translation>
    </message>
    <message>
        <source>%1 bears the name too, and moves with it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 trägt den Namen auch und wird mit ihm verschoben.</translation>
    </message>
    <message>
        <source>A function that this one calls would see it in place of the “%1” at %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Eine Funktion, die von dieser aufgerufen wird, sähe ihn anstelle von „%1“ bei %2.</translation>
    </message>
    <message>
        <source>This is in the message of a commit of yours. Reword it with “git commit --fixup=reword:%1”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dies steht in der Nachricht eines Ihrer Commits. Ändern Sie sie mit „git commit --fixup=reword:%1“.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Leave “%1” as it is here: it changes in all its places together, or in none.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Lassen Sie „%1“ hier stehen: Es ändert sich an allen Stellen zugleich oder an keiner.</translation>
    </message>
    <message>
        <source>No warning</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Keine Warnung</translation>
    </message>
    <message>
        <source>Stet has no replacement that it can make here.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet hat hier keine Ersetzung, die es ausführen kann.</translation>
    </message>
</context>
<context>
    <name>stet::Banner</name>
    <message>
        <source>Dismiss</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Output of git</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ausgabe von git</translation>
    </message>
    <message>
        <source>Detai&amp;ls</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Detai&amp;ls</translation>
    </message>
</context>
<context>
    <name>stet::BranchList</name>
    <message>
        <source>Fetching</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wird abgerufen</translation>
    </message>
    <message>
        <source>This repository has no remote. Add one with “git remote add”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dieses Repository hat kein Remote. Fügen Sie eines mit „git remote add“ hinzu.</translation>
    </message>
</context>
<context>
    <name>stet::BranchesPage</name>
    <message>
        <source>Cancel</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Branches</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Branches</translation>
    </message>
    <message>
        <source>Branch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Branch</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>State</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Base</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Last commit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Letzter Commit</translation>
    </message>
    <message>
        <source>The fetch was cancelled.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Abruf wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The branch&apos;s fixes</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Korrekturen des Branches</translation>
    </message>
    <message>
        <source>Space on a fix drops its word from that file.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Leertaste auf einer Korrektur entfernt ihr Wort aus dieser Datei.</translation>
    </message>
    <message>
        <source>No branches of fixes yet</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Noch keine Branches mit Korrekturen</translation>
    </message>
    <message>
        <source>Accept some fixes in the review, and commit them to a new branch.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nehmen Sie in der Durchsicht Korrekturen an, und committen Sie sie auf einen neuen Branch.</translation>
    </message>
    <message>
        <source>The states are those of the last fetch.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Zustände sind die des letzten Abrufs.</translation>
    </message>
    <message>
        <source>Fetched just now</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Soeben abgerufen</translation>
    </message>
    <message numerus="yes">
        <source>Fetched %n minute(s) ago</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>Vor %n Minute abgerufen</numerusform>
            <numerusform>Vor %n Minuten abgerufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetched %n hour(s) ago</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>Vor %n Stunde abgerufen</numerusform>
            <numerusform>Vor %n Stunden abgerufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetched %n day(s) ago</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>Vor %n Tag abgerufen</numerusform>
            <numerusform>Vor %n Tagen abgerufen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (checked out)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 (ausgecheckt)</translation>
    </message>
    <message>
        <source>Select the fixes to drop, and press the key again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wählen Sie die zu entfernenden Korrekturen, und drücken Sie die Taste erneut.</translation>
    </message>
</context>
<context>
    <name>stet::ChipRow</name>
    <message>
        <source>Clear: %1</source>
        <translation>Aufheben: %1</translation>
    </message>
</context>
<context>
    <name>stet::CommitDialog</name>
    <message>
        <source>Commit message</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Commit-Nachricht</translation>
    </message>
    <message>
        <source>Commit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Committen</translation>
    </message>
    <message>
        <source>Commit Fixes</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Korrekturen committen</translation>
    </message>
    <message>
        <source>Apply to the &amp;Work Tree</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Aufs &amp;Arbeitsverzeichnis anwenden</translation>
    </message>
    <message>
        <source>&amp;Stage the Fixes</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Korrekturen &amp;vormerken</translation>
    </message>
    <message>
        <source>Save a &amp;Patch…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Patch speichern…</translation>
    </message>
    <message>
        <source>Copy a &amp;Markdown Summary</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Markdown-Zusammenfassung kopieren</translation>
    </message>
    <message>
        <source>The summary is on the clipboard.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Zusammenfassung liegt in der Zwischenablage.</translation>
    </message>
    <message numerus="yes">
        <source>Make %n Commit(s)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Commit erstellen</numerusform>
            <numerusform>%n Commits erstellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Save a Patch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Patch speichern</translation>
    </message>
    <message>
        <source>Fi&amp;les</source>
        <translation>&amp;Dateien</translation>
    </message>
    <message>
        <source>Stage to Finish by &amp;Hand</source>
        <translation>Vormerken und von &amp;Hand abschließen</translation>
    </message>
    <message>
        <source>To take a fix out, click its check mark, or press Space on it. L edits a line.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein Klick auf das Häkchen oder die Leertaste nimmt eine Korrektur heraus. L bearbeitet eine Zeile.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n &amp;Accepted Fix(es)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%1 von %n &amp;angenommenen</numerusform>
            <numerusform>%1 von %n &amp;angenommenen</numerusform>
        </translation>
    </message>
    <message>
        <source>The fix is taken out.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Korrektur ist herausgenommen.</translation>
    </message>
    <message numerus="yes">
        <source>Commit %1 of %n Fix(es)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%1 von %n Korrektur committen</numerusform>
            <numerusform>%1 von %n Korrekturen committen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Commit %n Fix(es)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Korrektur committen</numerusform>
            <numerusform>%n Korrekturen committen</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept Anyway</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Trotzdem annehmen</translation>
    </message>
    <message>
        <source>Only a line with a fix of its own can be edited here.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Hier lässt sich nur eine Zeile mit eigener Korrektur bearbeiten.</translation>
    </message>
</context>
<context>
    <name>stet::CommitForm</name>
    <message>
        <source>The detached HEAD</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der losgelöste HEAD</translation>
    </message>
    <message>
        <source>The current branch, %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der aktuelle Branch, %1</translation>
    </message>
    <message>
        <source>A new branch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein neuer Branch</translation>
    </message>
    <message>
        <source>One branch for each part</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein Branch je Teil</translation>
    </message>
    <message>
        <source>Branch name</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Branch-Name</translation>
    </message>
    <message>
        <source>One commit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein Commit</translation>
    </message>
    <message>
        <source>By folder</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nach Ordner</translation>
    </message>
    <message>
        <source>By kind</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nach Art</translation>
    </message>
    <message>
        <source>By number of files</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nach Anzahl der Dateien</translation>
    </message>
    <message>
        <source>Depth, or files for each commit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Tiefe oder Dateien je Commit</translation>
    </message>
    <message>
        <source>Commit &amp;to:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Ziel:</translation>
    </message>
    <message>
        <source>&amp;Split:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Aufteilen:</translation>
    </message>
    <message>
        <source>Include %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 aufnehmen</translation>
    </message>
    <message>
        <source>Where paths differ</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wo sich Pfade trennen</translation>
    </message>
    <message>
        <source>Depth</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>The last commit (amend)</source>
        <translation>Der letzte Commit (Amend)</translation>
    </message>
    <message>
        <source>&amp;Base:</source>
        <translation>&amp;Basis:</translation>
    </message>
    <message>
        <source>Your unpushed commits (fixup!)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ihre ungepushten Commits (fixup!)</translation>
    </message>
</context>
<context>
    <name>stet::DecisionBar</name>
    <message>
        <source>Replacement</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ersatz</translation>
    </message>
    <message>
        <source>%1 undecided, %2 accepted, %3 rejected</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 offen, %2 angenommen, %3 abgelehnt</translation>
    </message>
    <message>
        <source>Committed on %1.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Auf %1 committet.</translation>
    </message>
    <message>
        <source>⊘ Blocked: %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>⊘ Blockiert: %1</translation>
    </message>
    <message>
        <source>Edited line</source>
        <translation>Bearbeitete Zeile</translation>
    </message>
    <message>
        <source>Your edit: %1</source>
        <translation>Ihre Bearbeitung: %1</translation>
    </message>
    <message numerus="yes">
        <source>These %n place(s) repeat one text, and change together.</source>
        <translation>
            <numerusform>Diese %n Stelle wiederholt einen Text und ändert sich mit ihm.</numerusform>
            <numerusform>Diese %n Stellen wiederholen einen Text und ändern sich gemeinsam.</numerusform>
        </translation>
    </message>
    <message>
        <source>Self-contained: a parser has read every use, and Stet has found nothing else that depends on the name.</source>
        <translation>In sich geschlossen: Ein Parser hat jede Verwendung gelesen, und Stet hat nichts gefunden, was sonst von dem Namen abhängt.</translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es) with one warning</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Korrektur mit einer Warnung</numerusform>
            <numerusform>%n Korrekturen mit derselben Warnung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Korrektur</numerusform>
            <numerusform>%n Korrekturen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>⚠ Accepting leaves %n warned fix(es) for you to look at.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>⚠ Beim Annehmen bleibt %n Korrektur mit Warnung zum Ansehen übrig.</numerusform>
            <numerusform>⚠ Beim Annehmen bleiben %n Korrekturen mit Warnung zum Ansehen übrig.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::DecisionController</name>
    <message numerus="yes">
        <source>%n warned left: A accepts one, Y all that are selected, Shift+R rejects the word.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n mit Warnung bleibt: A nimmt eine an, Y alle ausgewählten, Umschalt+R lehnt das Wort ab.</numerusform>
            <numerusform>%n mit Warnung bleiben: A nimmt eine an, Y alle ausgewählten, Umschalt+R lehnt das Wort ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything shown is decided.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Alles Angezeigte ist entschieden.</translation>
    </message>
    <message>
        <source>This is a word already. Reject the place instead.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Das ist bereits ein Wort. Lehnen Sie stattdessen die Stelle ab.</translation>
    </message>
    <message>
        <source>Select one word first.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wählen Sie zuerst ein Wort aus.</translation>
    </message>
    <message>
        <source>Added “%1” to %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„%1“ zu %2 hinzugefügt.</translation>
    </message>
    <message>
        <source>Select a place, a file or a folder first.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wählen Sie zuerst eine Stelle, eine Datei oder einen Ordner aus.</translation>
    </message>
    <message>
        <source>Excluded %1 in %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 in %2 ausgeschlossen.</translation>
    </message>
    <message>
        <source>%1 changes what the program does. Read the code around it first.</source>
        <translation>%1 ändert das Verhalten des Programms. Lesen Sie zuerst den Code ringsum.</translation>
    </message>
    <message>
        <source>Change It</source>
        <translation>Ändern</translation>
    </message>
    <message numerus="yes">
        <source>Commit %n Fix(es)…</source>
        <translation>
            <numerusform>%n Korrektur committen…</numerusform>
            <numerusform>%n Korrekturen committen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Chose “%1”.</source>
        <translation>„%1“ gewählt.</translation>
    </message>
    <message>
        <source>Added “%1” to your private list.</source>
        <translation>„%1“ wurde in Ihre private Liste aufgenommen.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Accept Anyway</source>
        <translation>Trotzdem annehmen</translation>
    </message>
    <message>
        <source>This mention changes again.</source>
        <translation>Diese Erwähnung ändert sich wieder.</translation>
    </message>
    <message>
        <source>This mention stays as it is.</source>
        <translation>Diese Erwähnung bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>A rename cannot be changed in part. Only its mentions in comments, docs and strings can be taken out.</source>
        <translation>Eine Umbenennung lässt sich nicht teilweise ändern. Nur Erwähnungen in Kommentaren, Dokumenten und Strings lassen sich herausnehmen.</translation>
    </message>
    <message>
        <source>Edited %1.</source>
        <translation>%1 bearbeitet.</translation>
    </message>
    <message>
        <source>%1 is not accepted: %2</source>
        <translation>%1 ist nicht angenommen: %2</translation>
    </message>
    <message>
        <source>Take the Edit Back</source>
        <translation>Bearbeitung zurücknehmen</translation>
    </message>
    <message numerus="yes">
        <source>Accepted %n fix(es).</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Korrektur angenommen.</numerusform>
            <numerusform>%n Korrekturen angenommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rejected %n fix(es).</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Korrektur abgelehnt.</numerusform>
            <numerusform>%n Korrekturen abgelehnt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked %n fix(es) undecided.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Korrektur als offen markiert.</numerusform>
            <numerusform>%n Korrekturen als offen markiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other line(s) read the same as the one that you have edited.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n weitere Zeile lautet wie die, die Sie bearbeitet haben.</numerusform>
            <numerusform>%n weitere Zeilen lauten wie die, die Sie bearbeitet haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 edits them too.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 bearbeitet sie ebenfalls.</translation>
    </message>
    <message>
        <source>Edit Them Too</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Auch diese bearbeiten</translation>
    </message>
    <message>
        <source>No other line reads the same as the last one that you have edited.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Keine andere Zeile lautet wie die zuletzt bearbeitete.</translation>
    </message>
    <message numerus="yes">
        <source>Edited %n more line(s).</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n weitere Zeile bearbeitet.</numerusform>
            <numerusform>%n weitere Zeilen bearbeitet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::DiffView</name>
    <message numerus="yes">
        <source>⋯ %n line(s) ⋯</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>⋯ %n Zeile ⋯</numerusform>
            <numerusform>⋯ %n Zeilen ⋯</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” to “%2”: %3.</source>
        <translation>„%1“ zu „%2“: %3.</translation>
    </message>
    <message>
        <source>Was: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Open this file in the editor</source>
        <translation>Diese Datei im Editor öffnen</translation>
    </message>
    <message>
        <source>Take this fix out, or put it in</source>
        <translation>Diese Korrektur herausnehmen oder aufnehmen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>* not in HEAD</source>
        <translation>* nicht in HEAD</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>Up and Down move between lines, Left and Right between findings. Space takes one out or puts it back.</source>
        <translation>Auf und Ab wechseln die Zeile, Links und Rechts den Fund. Die Leertaste nimmt einen heraus oder wieder auf.</translation>
    </message>
    <message>
        <source>This line is not in HEAD. It is fixed in your file, and not committed.</source>
        <translation>Diese Zeile ist nicht in HEAD. Sie wird in Ihrer Datei korrigiert und nicht committet.</translation>
    </message>
    <message>
        <source>The list goes on from the row that you select.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Liste geht ab der Zeile weiter, die Sie auswählen.</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) not shown. Select fewer rows to see them.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n weitere Zeile wird nicht gezeigt. Wählen Sie weniger aus, um sie zu sehen.</numerusform>
            <numerusform>%n weitere Zeilen werden nicht gezeigt. Wählen Sie weniger aus, um sie zu sehen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::FilterBar</name>
    <message>
        <source>Filter</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Warned or not</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Warnung egal</translation>
    </message>
    <message>
        <source>Not warned</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ohne Warnung</translation>
    </message>
    <message>
        <source>Warned</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Mit Warnung</translation>
    </message>
    <message>
        <source>Any decision</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Jeder Stand</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Committed</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Committet</translation>
    </message>
    <message>
        <source>Without: %1</source>
        <translation>Ohne: %1</translation>
    </message>
    <message>
        <source>Only: %1</source>
        <translation>Nur: %1</translation>
    </message>
    <message>
        <source>Filter by word or path  ( / )</source>
        <translation>Nach Wort oder Pfad filtern  ( / )</translation>
    </message>
    <message>
        <source>More Filters</source>
        <translation>Weitere Filter</translation>
    </message>
</context>
<context>
    <name>stet::HeaderBar</name>
    <message>
        <source>Decided</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>Bulk</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>detached HEAD</source>
        <translation>losgelöster HEAD</translation>
    </message>
    <message>
        <source>Changed since %1</source>
        <translation>Geändert seit %1</translation>
    </message>
    <message>
        <source>Staged lines</source>
        <translation>Vorgemerkte Zeilen</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Imported findings</source>
        <translation>Importierte Funde</translation>
    </message>
    <message>
        <source>%L1 left of %L2</source>
        <translation>%L1 von %L2 offen</translation>
    </message>
    <message numerus="yes">
        <source>Commit %n Fix(es)…</source>
        <translation>
            <numerusform>%n Korrektur committen…</numerusform>
            <numerusform>%n Korrekturen committen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Commit…</source>
        <translation>Committen…</translation>
    </message>
    <message numerus="yes">
        <source>leaves %n warned</source>
        <translation>
            <numerusform>lässt %n mit Warnung</numerusform>
            <numerusform>lässt %n mit Warnung</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy the Reply</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Antwort kopieren</translation>
    </message>
    <message>
        <source>Review</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>Branches</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Branches</translation>
    </message>
    <message>
        <source>Branches (%1)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Branches (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Korrektur</numerusform>
            <numerusform>%n Korrekturen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::LineEditor</name>
    <message>
        <source>The corrected line</source>
        <translation>Die korrigierte Zeile</translation>
    </message>
    <message>
        <source>This line is too long or holds characters that cannot be typed. Use your editor for it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Diese Zeile ist zu lang oder enthält Zeichen, die sich nicht tippen lassen. Nutzen Sie dafür Ihren Editor.</translation>
    </message>
</context>
<context>
    <name>stet::MainWindow</name>
    <message>
        <source>&amp;Repository</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Repository</translation>
    </message>
    <message>
        <source>&amp;Open a Repository…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Repository ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a Repository</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Repository öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Choose a Suggestion</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Vorschlag wählen</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Decide</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Entscheiden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>G&amp;rößere Schrift</translation>
    </message>
    <message>
        <source>Smaller &amp;Text</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Kleinere Schrift</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About Stet</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ü&amp;ber Stet</translation>
    </message>
    <message>
        <source>About Stet</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Über Stet</translation>
    </message>
    <message>
        <source>Stet %1, under the MIT licence.
It uses the word lists of SCOWL and codespell.
Its German and Chinese texts are machine-translated.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet %1, unter der MIT-Lizenz.
Es verwendet die Wortlisten von SCOWL und codespell.
Die deutschen und chinesischen Texte sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Nothing is accepted yet.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Noch ist nichts angenommen.</translation>
    </message>
    <message numerus="yes">
        <source>Made %n commit(s).</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Commit erstellt.</numerusform>
            <numerusform>%n Commits erstellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Cannot open the file. Name your editor&apos;s command in the settings.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Datei lässt sich nicht öffnen. Geben Sie den Befehl Ihres Editors in den Einstellungen an.</translation>
    </message>
    <message>
        <source>Stet has not rebased this branch.</source>
        <translation>Stet hat diesen Branch nicht rebaset.</translation>
    </message>
    <message>
        <source>This branch does not end in a commit of Stet&apos;s.</source>
        <translation>Dieser Branch endet nicht mit einem Commit von Stet.</translation>
    </message>
    <message>
        <source>Pushed to %1.</source>
        <translation>Nach %1 gepusht.</translation>
    </message>
    <message>
        <source>Copy the Summary</source>
        <translation>Zusammenfassung kopieren</translation>
    </message>
    <message>
        <source>Open the Pull Request</source>
        <translation>Pull-Request öffnen</translation>
    </message>
    <message>
        <source>Show Only What Is New</source>
        <translation>Nur Neues zeigen</translation>
    </message>
    <message>
        <source>The fixes are dropped, and rejected.</source>
        <translation>Die Korrekturen sind entfernt und abgelehnt.</translation>
    </message>
    <message>
        <source>Push…</source>
        <translation>Pushen…</translation>
    </message>
    <message>
        <source>&amp;Branch</source>
        <translation>&amp;Branch</translation>
    </message>
    <message>
        <source>The reply is on the clipboard.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Antwort liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Copy the Reply</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Antwort kopieren</translation>
    </message>
    <message>
        <source>There is no remote to push to. Add your fork with “git remote add”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Es gibt kein Remote zum Pushen. Fügen Sie Ihren Fork mit „git remote add“ hinzu.</translation>
    </message>
    <message>
        <source>Stet does not know the pages of this remote&apos;s host.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet kennt die Webseiten des Hosts dieses Remotes nicht.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nichts hat sich geändert.</translation>
    </message>
    <message numerus="yes">
        <source>Updated %n branch(es).</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Branch aktualisiert.</numerusform>
            <numerusform>%n Branches aktualisiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>“git rebase -i --autosquash” puts each fixup into its commit.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„git rebase -i --autosquash“ fügt jeden Fixup in seinen Commit ein.</translation>
    </message>
    <message numerus="yes">
        <source>Committed %n fix(es) as %1: %2</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Korrektur als %1 committet: %2</numerusform>
            <numerusform>%n Korrekturen als %1 committet: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n fix(es), without a commit.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Korrektur ausgeführt, ohne Commit.</numerusform>
            <numerusform>%n Korrekturen ausgeführt, ohne Commit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the Branches</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Branches zeigen</translation>
    </message>
    <message>
        <source>No branch is ready for an update, as of the last fetch.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nach dem letzten Abruf ist kein Branch bereit für eine Aktualisierung.</translation>
    </message>
    <message>
        <source>No branch is ready to be pushed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Kein Branch ist bereit zum Pushen.</translation>
    </message>
</context>
<context>
    <name>stet::OptionRows</name>
    <message>
        <source>&amp;Format with:</source>
        <translation>&amp;Formatieren mit:</translation>
    </message>
    <message>
        <source>Chec&amp;k first:</source>
        <translation>Zuerst &amp;prüfen:</translation>
    </message>
    <message>
        <source>Sign &amp;off</source>
        <translation>Sign-&amp;off</translation>
    </message>
    <message>
        <source>Formatter command</source>
        <translation>Befehl des Formatierers</translation>
    </message>
    <message>
        <source>A command such as clang-format -i</source>
        <translation>Ein Befehl wie clang-format -i</translation>
    </message>
    <message>
        <source>Check command</source>
        <translation>Prüfbefehl</translation>
    </message>
    <message>
        <source>A command such as make test</source>
        <translation>Ein Befehl wie make test</translation>
    </message>
</context>
<context>
    <name>stet::PlanDialog</name>
    <message numerus="yes">
        <source>And %n more like these.</source>
        <translation>
            <numerusform>Und %n weitere dieser Art.</numerusform>
            <numerusform>Und %n weitere dieser Art.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Instead</source>
        <translation>&amp;Stattdessen</translation>
    </message>
    <message>
        <source>Notes, and the output of hooks and the check</source>
        <translation>Hinweise und die Ausgabe der Hooks und der Prüfung</translation>
    </message>
    <message>
        <source>Commits and their files</source>
        <translation>Commits und ihre Dateien</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Saved %1. Apply it with “git am”.</source>
        <translation>%1 gespeichert. Wenden Sie es mit „git am“ an.</translation>
    </message>
    <message>
        <source>A hook has rewritten files of this batch, as shown in its output.</source>
        <translation>Ein Hook hat Dateien dieses Stapels umgeschrieben, wie seine Ausgabe zeigt.</translation>
    </message>
    <message>
        <source>Include Its C&amp;hanges</source>
        <translation>Seine Änderungen &amp;aufnehmen</translation>
    </message>
    <message>
        <source>&amp;Leave Them Out</source>
        <translation>&amp;Weglassen</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>Commit &amp;Without Hooks</source>
        <translation>&amp;Ohne Hooks committen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>%1 Nothing was committed. This is the new plan.</source>
        <translation>%1 Nichts wurde committet. Dies ist der neue Plan.</translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Korrektur</numerusform>
            <numerusform>%n Korrekturen</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken back</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Zurückgenommen</translation>
    </message>
</context>
<context>
    <name>stet::PreviewPane</name>
    <message>
        <source>The final diff</source>
        <translation>Der endgültige Diff</translation>
    </message>
    <message>
        <source>This change is no fix of its own, so it cannot be taken out alone.</source>
        <translation>Diese Änderung ist keine eigene Korrektur und lässt sich daher nicht allein herausnehmen.</translation>
    </message>
    <message>
        <source>Show the Next</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nächste zeigen</translation>
    </message>
    <message>
        <source>In the diff, A mends it, R leaves it, L edits the line, and N goes to the next.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Im Diff behebt A die Stelle, R lässt sie, L bearbeitet die Zeile, und N geht zur nächsten.</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) may still be wrong in the changed lines</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Stelle in den geänderten Zeilen ist vielleicht noch falsch</numerusform>
            <numerusform>%n Stellen in den geänderten Zeilen sind vielleicht noch falsch</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::PushDialog</name>
    <message>
        <source>Push</source>
        <translation>Pushen</translation>
    </message>
    <message>
        <source>&amp;Push</source>
        <translation>&amp;Pushen</translation>
    </message>
    <message>
        <source>&amp;Remote:</source>
        <translation>&amp;Remote:</translation>
    </message>
    <message>
        <source>As &amp;branch:</source>
        <translation>Als &amp;Branch:</translation>
    </message>
    <message>
        <source>%1 holds commits that this branch no longer has. Replace them? This cannot be undone.</source>
        <translation>%1 enthält Commits, die dieser Branch nicht mehr hat. Ersetzen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>The branches to push</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die zu pushenden Branches</translation>
    </message>
    <message>
        <source>Branch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Branch</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>To</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Effect</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>The commits</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Commits</translation>
    </message>
    <message>
        <source>Cancelled. A push that was under way may have arrived; pushing again does no harm.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Abgebrochen. Ein laufender Push kann angekommen sein; erneutes Pushen schadet nicht.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Pushed</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Gepusht</translation>
    </message>
    <message>
        <source>Waits for your answer</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wartet auf Ihre Antwort</translation>
    </message>
    <message>
        <source>Not pushed</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nicht gepusht</translation>
    </message>
    <message>
        <source>Makes a new branch there</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Legt dort einen neuen Branch an</translation>
    </message>
    <message>
        <source>Replaces the commits that you pushed earlier</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ersetzt die Commits, die Sie zuvor gepusht haben</translation>
    </message>
    <message>
        <source>Adds to it</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ergänzt ihn</translation>
    </message>
    <message>
        <source>It is up to date</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Er ist aktuell</translation>
    </message>
    <message numerus="yes">
        <source>%1 also publishes %n commit(s) of your own, listed below.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%1 veröffentlicht auch %n eigenen Commit, der unten steht.</numerusform>
            <numerusform>%1 veröffentlicht auch %n eigene Commits, die unten stehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Push Those &amp;Too</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Auch &amp;diese pushen</translation>
    </message>
    <message>
        <source>Replace &amp;Them</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Pushing</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wird gepusht</translation>
    </message>
    <message>
        <source>Stet does not push to a base branch. Type another name</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Auf einen Basis-Branch pusht Stet nicht. Geben Sie einen anderen Namen ein</translation>
    </message>
    <message>
        <source>That branch is there already</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Diesen Branch gibt es dort schon</translation>
    </message>
    <message>
        <source>Others have pushed to it, and Stet replaces nothing of theirs</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Andere haben dorthin gepusht, und Stet ersetzt nichts von ihnen</translation>
    </message>
</context>
<context>
    <name>stet::PushJob</name>
    <message>
        <source>Pushing %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 wird gepusht</translation>
    </message>
</context>
<context>
    <name>stet::QueueModel</name>
    <message>
        <source>committed on %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>auf %1 committet</translation>
    </message>
    <message>
        <source>move</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>verschieben</translation>
    </message>
    <message>
        <source>string</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>String</translation>
    </message>
    <message>
        <source>Edited lines</source>
        <translation>Bearbeitete Zeilen</translation>
    </message>
    <message>
        <source>reopened</source>
        <translation>wieder offen</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>bearbeitet</translation>
    </message>
    <message>
        <source>edited, warned</source>
        <translation>bearbeitet, mit Warnung</translation>
    </message>
    <message>
        <source>probable bug</source>
        <translation>wahrscheinlich ein Bug</translation>
    </message>
    <message numerus="yes">
        <source>+%n linked</source>
        <translation>
            <numerusform>+%n verknüpft</numerusform>
            <numerusform>+%n verknüpft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>rename · %n file(s)</source>
        <translation>
            <numerusform>Umbenennung · %n Datei</numerusform>
            <numerusform>Umbenennung · %n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>rename</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Umbenennung</translation>
    </message>
</context>
<context>
    <name>stet::QueueView</name>
    <message>
        <source>Queue of typos</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Liste der Tippfehler</translation>
    </message>
</context>
<context>
    <name>stet::ReadingPane</name>
    <message>
        <source>No warning here rests on another place.</source>
        <translation>Keine Warnung hier beruht auf einer anderen Stelle.</translation>
    </message>
    <message>
        <source>The warning rests on %1.</source>
        <translation>Die Warnung beruht auf %1.</translation>
    </message>
    <message>
        <source>Every finding in the diff is decided.</source>
        <translation>Alle Funde im Diff sind entschieden.</translation>
    </message>
    <message>
        <source>The branch changes this line together with others. Accept or reject them as they are.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Branch ändert diese Zeile zusammen mit anderen. Nehmen Sie sie so an, oder lehnen Sie sie ab.</translation>
    </message>
</context>
<context>
    <name>stet::RebaseOutcomeTable</name>
    <message>
        <source>What becomes of each branch&apos;s fixes</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Was aus den Korrekturen jedes Branches wird</translation>
    </message>
    <message>
        <source>Branch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Branch</translation>
    </message>
    <message>
        <source>Onto</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Stay</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Move</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wandern</translation>
    </message>
    <message>
        <source>Fall away</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Entfallen</translation>
    </message>
    <message>
        <source>Held back</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>The fixes that do not simply stay</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Korrekturen, die nicht einfach bleiben</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Fix</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>Place</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Why</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Moves</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wandert</translation>
    </message>
    <message>
        <source>Falls away</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Entfällt</translation>
    </message>
    <message>
        <source>Fixes that stay: %L1. Moved: %L2. Fallen away: %L3. Held back: %L4.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Korrekturen, die bleiben: %L1. Verschoben: %L2. Entfallen: %L3. Zurückgehalten: %L4.</translation>
    </message>
</context>
<context>
    <name>stet::Review</name>
    <message>
        <source>Stet found no uses of this name that it could rename together.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet hat keine Verwendungen dieses Namens gefunden, die es gemeinsam umbenennen könnte.</translation>
    </message>
    <message>
        <source>Type a replacement first.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Geben Sie zuerst einen Ersatz ein.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Choose “%1”</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„%1“ wählen</translation>
    </message>
    <message>
        <source>Edit Line</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Zeile bearbeiten</translation>
    </message>
    <message>
        <source>Change Mention</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Erwähnung ändern</translation>
    </message>
    <message>
        <source>Always a Word</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Immer ein Wort</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Stet cannot take this change; git can.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet kann diese Änderung nicht übernehmen; git kann es.</translation>
    </message>
</context>
<context>
    <name>stet::ReviewActions</name>
    <message>
        <source>&amp;Next Row</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Nächste Zeile</translation>
    </message>
    <message>
        <source>&amp;Previous Row</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Vorige Zeile</translation>
    </message>
    <message>
        <source>Next &amp;Undecided</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nächste &amp;offene</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Annehmen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>&amp;Reject</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ab&amp;lehnen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Accept the Whole Word</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ganzes Wort annehmen</translation>
    </message>
    <message>
        <source>Reject the Whole Word</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ganzes Wort ablehnen</translation>
    </message>
    <message>
        <source>Accept, Warned Places Too</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Annehmen, auch mit Warnung</translation>
    </message>
    <message>
        <source>Mark Undecided</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Als offen markieren</translation>
    </message>
    <message>
        <source>Accept All Safe</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Alle unbedenklichen annehmen</translation>
    </message>
    <message>
        <source>Accept All Shown</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Alle angezeigten annehmen</translation>
    </message>
    <message>
        <source>Reject All Shown</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Alle angezeigten ablehnen</translation>
    </message>
    <message>
        <source>&amp;Type a Replacement</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ersatz ein&amp;geben</translation>
    </message>
    <message>
        <source>Edit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Edit the &amp;Line</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Zeile bearbeiten</translation>
    </message>
    <message>
        <source>Always a &amp;Word</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Immer ein &amp;Wort</translation>
    </message>
    <message>
        <source>Always a word</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Immer ein Wort</translation>
    </message>
    <message>
        <source>Add a &amp;Correction…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Korrektur hinzufügen…</translation>
    </message>
    <message>
        <source>E&amp;xclude File or Folder</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Datei oder Ordner a&amp;usschließen</translation>
    </message>
    <message>
        <source>&amp;Open in Editor</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Im Editor ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Commit…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Committen…</translation>
    </message>
    <message>
        <source>Undo the &amp;Last Commit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Letzten Commit zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Filtern</translation>
    </message>
    <message>
        <source>Show &amp;Everything</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Alles zeigen</translation>
    </message>
    <message>
        <source>Change &amp;Grouping</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Gruppierung wechseln</translation>
    </message>
    <message>
        <source>&amp;Summary</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Über&amp;sicht</translation>
    </message>
    <message>
        <source>Configuration and Left-Out Files…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Konfiguration und ausgelassene Dateien…</translation>
    </message>
    <message>
        <source>&amp;Scan Again</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Erneut &amp;scannen</translation>
    </message>
    <message>
        <source>Cancel the Scan</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Scan abbrechen</translation>
    </message>
    <message>
        <source>Suggestion %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Vorschlag %1</translation>
    </message>
    <message>
        <source>&amp;Hide or Show What Is Decided</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Entschiedenes aus- oder ein&amp;blenden</translation>
    </message>
    <message>
        <source>Next Finding in the &amp;Diff</source>
        <translation>Nächster Fund im &amp;Diff</translation>
    </message>
    <message>
        <source>Show the Warning&apos;s E&amp;vidence</source>
        <translation>&amp;Beleg der Warnung zeigen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Side by Side or Unified</source>
        <translation>Nebeneinander oder vereint</translation>
    </message>
    <message>
        <source>&amp;More Context</source>
        <translation>&amp;Mehr Kontext</translation>
    </message>
    <message>
        <source>Less Context</source>
        <translation>Weniger Kontext</translation>
    </message>
    <message>
        <source>Show Only What Is &amp;New Since the Rebase</source>
        <translation>Nur &amp;Neues seit dem Rebase zeigen</translation>
    </message>
    <message>
        <source>Copy the Branch&apos;s &amp;Summary</source>
        <translation>&amp;Zusammenfassung des Branches kopieren</translation>
    </message>
    <message>
        <source>&amp;Push…</source>
        <translation>&amp;Pushen…</translation>
    </message>
    <message>
        <source>Copy a Repl&amp;y to the Contributor</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ant&amp;wort an den Beitragenden kopieren</translation>
    </message>
    <message>
        <source>Lis&amp;t or Diff</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>L&amp;iste oder Diff</translation>
    </message>
    <message>
        <source>Edit the &amp;Identical Lines Too</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Auch die &amp;gleichen Zeilen bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Branches or Review</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Branches oder Durchsicht</translation>
    </message>
    <message>
        <source>&amp;Fetch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ab&amp;rufen</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Abrufen</translation>
    </message>
    <message>
        <source>&amp;Update All…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Alle akt&amp;ualisieren…</translation>
    </message>
    <message>
        <source>Update all</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Alle aktualisieren</translation>
    </message>
    <message>
        <source>Push &amp;All…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Alle pushen…</translation>
    </message>
    <message>
        <source>Push all</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Alle pushen</translation>
    </message>
    <message>
        <source>S&amp;witch to the Branch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Zum Branch &amp;wechseln</translation>
    </message>
    <message>
        <source>Switch to it</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>&amp;Drop Fixes…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Korrekturen &amp;entfernen…</translation>
    </message>
    <message>
        <source>Drop</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>&amp;Open the Pull Request</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Pull-Request ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Pull request</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Pull-Request</translation>
    </message>
    <message>
        <source>Update, or &amp;Rebase…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Aktualisieren oder reba&amp;sen…</translation>
    </message>
    <message>
        <source>Update</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Push</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Pushen</translation>
    </message>
</context>
<context>
    <name>stet::ReviewPage</name>
    <message>
        <source>By word</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nach Wort</translation>
    </message>
    <message>
        <source>By file</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nach Datei</translation>
    </message>
    <message>
        <source>By kind</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nach Art</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>A accepts, R rejects, ? lists all keys.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>A nimmt an, R lehnt ab, ? zeigt alle Tasten.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Es gibt nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>No place that is shown has “%1”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Keine der angezeigten Stellen enthält „%1“.</translation>
    </message>
    <message>
        <source>Code or warned, and first in the queue: %1. Safe: %2. Other words and white space: %3. ? lists all keys.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Code oder mit Warnung, zuerst in der Liste: %1. Sicher: %2. Andere Wörter und Leerraum: %3. ? zeigt alle Tasten.</translation>
    </message>
    <message>
        <source>By warning</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nach Warnung</translation>
    </message>
    <message>
        <source>Diff</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Diff</translation>
    </message>
    <message>
        <source>List</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Liste</translation>
    </message>
</context>
<context>
    <name>stet::RewriteDialog</name>
    <message>
        <source>Commit message</source>
        <translation>Commit-Nachricht</translation>
    </message>
    <message>
        <source>New &amp;base:</source>
        <translation>Neue &amp;Basis:</translation>
    </message>
    <message>
        <source>Drop Fixes from %1</source>
        <translation>Korrekturen aus %1 entfernen</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Drop and reject:</source>
        <translation>Entfernen und ablehnen:</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Only &amp;under:</source>
        <translation>Nur &amp;unter:</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 aktualisieren</translation>
    </message>
    <message numerus="yes">
        <source>Update %n Branch(es)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Branch aktualisieren</numerusform>
            <numerusform>%n Branches aktualisieren</numerusform>
        </translation>
    </message>
    <message>
        <source>These lines go back to how they were.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Diese Zeilen werden wieder, wie sie waren.</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n Fix(es)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Korrektur entfernen</numerusform>
            <numerusform>%n Korrekturen entfernen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::ScanStatus</name>
    <message numerus="yes">
        <source>%n file(s) checked</source>
        <translation>
            <numerusform>%n Datei geprüft</numerusform>
            <numerusform>%n Dateien geprüft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left out</source>
        <translation>
            <numerusform>%n ausgelassen</numerusform>
            <numerusform>%n ausgelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3</source>
        <translation>%1: %L2 von %L3</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>Nichts passt zum Filter</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>The scan was cancelled</source>
        <translation>Die Suche wurde abgebrochen</translation>
    </message>
    <message>
        <source>The scan failed</source>
        <translation>Die Suche ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>No likely typos</source>
        <translation>Keine wahrscheinlichen Tippfehler</translation>
    </message>
    <message numerus="yes">
        <source>%n possible one(s) are hidden.</source>
        <translation>
            <numerusform>%n möglicher ist verborgen.</numerusform>
            <numerusform>%n mögliche sind verborgen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No typos found</source>
        <translation>Keine Tippfehler gefunden</translation>
    </message>
    <message>
        <source>Nothing is left to review</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Es gibt nichts mehr zu prüfen</translation>
    </message>
    <message>
        <source>The checkout has all that the branch changes.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Checkout enthält alles, was der Branch ändert.</translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es) are hidden by it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>Er verbirgt %n Korrektur.</numerusform>
            <numerusform>Er verbirgt %n Korrekturen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::SelectionTree</name>
    <message>
        <source>Accepted fixes to commit</source>
        <translation>Angenommene Korrekturen für den Commit</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>stet::Session</name>
    <message>
        <source>The checkout has all of “%1” already. To commit a part of it, switch to the base.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Checkout enthält „%1“ schon ganz. Um einen Teil davon zu committen, wechseln Sie zur Basis.</translation>
    </message>
    <message>
        <source>Undoing the last batch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der letzte Stapel wird zurückgenommen</translation>
    </message>
    <message>
        <source>Switching to %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Wechsel zu %1</translation>
    </message>
</context>
<context>
    <name>stet::StartPage</name>
    <message>
        <source>Recent repositories</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Find the typos in a git repository, review them, and commit the fixes.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Tippfehler in einem Git-Repository finden, durchsehen und die Korrekturen committen.</translation>
    </message>
    <message>
        <source>or drop a folder here</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>oder einen Ordner hierher ziehen</translation>
    </message>
</context>
<context>
    <name>stet::StepProgress</name>
    <message>
        <source>Progress</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>stet::SummaryPanel</name>
    <message>
        <source>Typos by kind</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Tippfehler nach Art</translation>
    </message>
    <message>
        <source>Typos by folder</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Tippfehler nach Ordner</translation>
    </message>
</context>
</TS>
