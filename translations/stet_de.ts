<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Blocks</name>
    <message>
        <source>“%1” is not a valid new name in %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„%1“ ist in %2 kein gültiger neuer Name.</translation>
    </message>
    <message>
        <source>“%1” is a keyword at %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„%1“ ist bei %2 ein Schlüsselwort.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 ist bereits vorhanden.</translation>
    </message>
    <message>
        <source>%1 holds a link, a submodule or files that are not checked out.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 enthält einen Link, ein Submodul oder nicht ausgecheckte Dateien.</translation>
    </message>
    <message>
        <source>“%1” is already in use at %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„%1“ wird bereits bei %2 verwendet.</translation>
    </message>
    <message>
        <source>“%1” is also being renamed to “%2”, at %3.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„%1“ wird ebenfalls in „%2“ umbenannt, bei %3.</translation>
    </message>
    <message>
        <source>Another class has a member “%1”, at %2, which this one could override.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Eine andere Klasse hat bei %2 ein Element „%1“, das dieses überschreiben könnte.</translation>
    </message>
</context>
<context>
    <name>CommitMaker</name>
    <message>
        <source>Git has no identity to commit with. Set one with “git config --global user.name NAME” and “git config --global user.email ADDRESS”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Git kennt keine Identität für den Commit. Legen Sie sie mit „git config --global user.name NAME“ und „git config --global user.email ADRESSE“ fest.</translation>
    </message>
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
</context>
<context>
    <name>Committer</name>
    <message>
        <source>%1 has a conflict. Resolve it and try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 hat einen Konflikt. Lösen Sie ihn und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The repository has no commit yet. Make the first one yourself, or fix the work tree only.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Das Repository hat noch keinen Commit. Erstellen Sie den ersten selbst, oder korrigieren Sie nur das Arbeitsverzeichnis.</translation>
    </message>
    <message>
        <source>%1 has changed since the scan, and no fix could be placed. Scan again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 hat sich seit dem Scan geändert, und keine Korrektur passt mehr. Scannen Sie erneut.</translation>
    </message>
    <message>
        <source>%1 changed meanwhile, so nothing was done. Try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 wurde inzwischen geändert; nichts wurde getan. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1: “%2” was left, because its line has changed since the scan.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1: „%2“ blieb stehen, weil sich die Zeile seit dem Scan geändert hat.</translation>
    </message>
    <message>
        <source>%1: not committed, because the line is not in HEAD yet.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1: nicht committet, weil die Zeile noch nicht in HEAD ist.</translation>
    </message>
    <message>
        <source>%1: fixed in place but not committed, because the line is not in HEAD yet.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1: korrigiert, aber nicht committet, weil die Zeile noch nicht in HEAD ist.</translation>
    </message>
    <message>
        <source>“%1” is not a valid name for a branch.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„%1“ ist kein gültiger Branch-Name.</translation>
    </message>
    <message>
        <source>A branch named “%1” exists already. Choose another name.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein Branch „%1“ ist bereits vorhanden. Wählen Sie einen anderen Namen.</translation>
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
        <source>In the diff: take a place out, or put it back</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Im Diff: Stelle herausnehmen oder wieder aufnehmen</translation>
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
        <source>&amp;Misspelled word:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Falsches Wort:</translation>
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
</context>
<context>
    <name>Exposure</name>
    <message>
        <source>This moves %1: links and imports from outside the repository would break.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dies verschiebt %1: Links und Importe von außerhalb des Repositorys würden brechen.</translation>
    </message>
    <message>
        <source>It is built by token pasting at %1.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Name wird bei %1 aus Tokens zusammengesetzt.</translation>
    </message>
    <message>
        <source>Stet finds no declaration in this repository for its use at %1, so it is probably someone else&apos;s API.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet findet in diesem Repository keine Deklaration für die Verwendung bei %1; es ist wohl eine fremde API.</translation>
    </message>
    <message>
        <source>It is also a string or setting at %1, which may be a stored key, a flag or a binding.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Name steht bei %1 auch als Zeichenkette oder Einstellung und kann ein gespeicherter Schlüssel, eine Option oder eine Bindung sein.</translation>
    </message>
    <message>
        <source>It is public: %1 is an installed or exported header.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Öffentlich: %1 ist ein installierter oder exportierter Header.</translation>
    </message>
    <message>
        <source>It is public: %1 declares it, without an underscore, in a Python package or a subclass.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Öffentlich: %1 deklariert den Namen ohne Unterstrich in einem Python-Paket oder einer Unterklasse.</translation>
    </message>
    <message>
        <source>It is public: %1 exports it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Öffentlich: %1 exportiert den Namen.</translation>
    </message>
    <message>
        <source>It is public: at %1 it names a field of a schema or of data.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Öffentlich: Bei %1 benennt er ein Feld eines Schemas oder von Daten.</translation>
    </message>
    <message>
        <source>It is public: at %1 it may be an environment variable or a build option.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Öffentlich: Bei %1 kann es eine Umgebungsvariable oder Build-Option sein.</translation>
    </message>
    <message>
        <source>Stet cannot tell its scope at %1.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet kann den Gültigkeitsbereich bei %1 nicht bestimmen.</translation>
    </message>
    <message>
        <source>Nothing here uses the member at %1, so a base class or a computed name may reach it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nichts hier verwendet das Element bei %1; eine Basisklasse oder ein berechneter Name könnte es also erreichen.</translation>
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
</context>
<context>
    <name>Grouping</name>
    <message>
        <source>It also stands at %1, in a file that Stet does not change.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Name steht auch bei %1, in einer Datei, die Stet nicht ändert.</translation>
    </message>
    <message>
        <source>It may be built by token pasting, or be part of a name that is.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Name wird vielleicht aus Tokens zusammengesetzt oder ist Teil eines solchen.</translation>
    </message>
    <message>
        <source>It may also stand in files that are not checked out.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Name kann auch in nicht ausgecheckten Dateien stehen.</translation>
    </message>
    <message>
        <source>This mentions a name, and changes only with its rename.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dies erwähnt einen Namen und ändert sich nur mit dessen Umbenennung.</translation>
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
    <name>Journal</name>
    <message>
        <source>%1 is damaged or comes from a later Stet. Check “git status”, then delete it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 ist beschädigt oder stammt von einem neueren Stet. Prüfen Sie „git status“, und löschen Sie dann die Datei.</translation>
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
        <source>Changelog</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Änderungsprotokoll</translation>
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
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>%1: the pattern is malformed: %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1: Das Muster ist fehlerhaft: %2.</translation>
    </message>
    <message>
        <source>%1: the pattern backtracks too much to finish. Simplify it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1: Das Muster braucht zu viel Backtracking. Vereinfachen Sie es.</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 cannot move to %2, which exists already.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 kann nicht nach %2 verschoben werden, weil das Ziel schon existiert.</translation>
    </message>
    <message>
        <source>%1 is read-only. Make it writable (chmod u+w), or leave its fixes out.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 ist schreibgeschützt. Machen Sie die Datei beschreibbar (chmod u+w), oder lassen Sie ihre Korrekturen weg.</translation>
    </message>
    <message>
        <source>Cannot rename “%1” to “%2”: %3</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„%1“ kann nicht in „%2“ umbenannt werden: %3</translation>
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
        <source>%1 keeps its references in a reftable, which Stet cannot read. Convert it with “git refs migrate --ref-format=files”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 hält seine Referenzen in einer Reftable, die Stet nicht lesen kann. Wandeln Sie sie mit „git refs migrate --ref-format=files“ um.</translation>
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
</context>
<context>
    <name>Risks</name>
    <message>
        <source>The project forbids this word and names no replacement.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Das Projekt verbietet dieses Wort und nennt keinen Ersatz.</translation>
    </message>
    <message>
        <source>This looks like part of an address, a hash, code or another language.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Das sieht aus wie ein Teil einer Adresse, eines Hashes, von Code oder einer anderen Sprache.</translation>
    </message>
    <message>
        <source>A test may depend on this text.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein Test könnte von diesem Text abhängen.</translation>
    </message>
    <message>
        <source>A configuration key or value: programs may expect this spelling.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein Konfigurationsschlüssel oder -wert: Programme erwarten vielleicht diese Schreibweise.</translation>
    </message>
    <message>
        <source>Stet does not know this file&apos;s format, so a program may read this text.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet kennt das Format dieser Datei nicht; ein Programm könnte diesen Text lesen.</translation>
    </message>
    <message>
        <source>This mentions a name, which would keep its spelling in the code.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Dies erwähnt einen Namen, der im Code seine Schreibweise behielte.</translation>
    </message>
    <message>
        <source>This may be the name of a person or a product.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Das kann der Name einer Person oder eines Produkts sein.</translation>
    </message>
    <message>
        <source>A translatable string: changing it detaches its translations.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein übersetzbarer Text: Eine Änderung trennt ihn von seinen Übersetzungen.</translation>
    </message>
    <message>
        <source>The apostrophe could end the string.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Apostroph könnte die Zeichenkette beenden.</translation>
    </message>
    <message>
        <source>This string looks like a key, which other code or stored data may expect.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Diese Zeichenkette sieht aus wie ein Schlüssel, den anderer Code oder gespeicherte Daten erwarten.</translation>
    </message>
    <message>
        <source>The word is quoted, so it may be meant as it stands.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Das Wort steht in Anführungszeichen und ist vielleicht so gemeint.</translation>
    </message>
    <message>
        <source>This may be part of a path.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Das kann Teil eines Pfades sein.</translation>
    </message>
    <message>
        <source>A link in this file points to this heading.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein Link in dieser Datei zeigt auf diese Überschrift.</translation>
    </message>
    <message>
        <source>The title would outgrow its underline.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Titel würde länger als seine Unterstreichung.</translation>
    </message>
    <message>
        <source>The table&apos;s columns would no longer line up.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Spalten der Tabelle stünden nicht mehr bündig.</translation>
    </message>
    <message>
        <source>A link is looked up by this text.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein Link wird anhand dieses Textes nachgeschlagen.</translation>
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
    <message>
        <source>Running the check</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Prüfung läuft</translation>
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
        <source>“Always a word” also writes to the &amp;list of the project&apos;s own checker</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„Immer ein Wort“ schreibt auch in die &amp;Liste des projekteigenen Prüfers</translation>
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
</context>
<context>
    <name>Transaction</name>
    <message>
        <source>Git could not move the branch, so nothing was changed: %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Git konnte den Branch nicht bewegen; nichts wurde geändert: %1</translation>
    </message>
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
</context>
<context>
    <name>Undo</name>
    <message>
        <source>“%1” cannot be undone from here: %2 has moved on or is checked out.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„%1“ lässt sich von hier nicht zurücknehmen: %2 hat sich weiterbewegt oder ist ausgecheckt.</translation>
    </message>
    <message>
        <source>Undid “%1”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„%1“ wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>Undid “%1” with the new commit %2, since other commits follow it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>„%1“ wurde mit dem neuen Commit %2 zurückgenommen, da weitere Commits folgen.</translation>
    </message>
    <message>
        <source>Fixes stay where you have edited their lines since, or git has pruned the earlier version: %1.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Korrekturen bleiben stehen, wo Sie ihre Zeilen seither bearbeitet haben oder Git die frühere Fassung entfernt hat: %1.</translation>
    </message>
</context>
<context>
    <name>stet::Banner</name>
    <message>
        <source>Dismiss</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>stet::CommitDialog</name>
    <message>
        <source>The final diff</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Das endgültige Diff</translation>
    </message>
    <message>
        <source>Commit message</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Commit-Nachricht</translation>
    </message>
    <message>
        <source>Output of hooks and the check</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ausgabe der Hooks und der Prüfung</translation>
    </message>
    <message>
        <source>&amp;Instead</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Statt&amp;dessen</translation>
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
    <message>
        <source>Commits and their files</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Commits und ihre Dateien</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Saved %1. Apply it with “git am”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 gespeichert. Wenden Sie den Patch mit „git am“ an.</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Commit &amp;Without Hooks</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Ohne Hooks committen</translation>
    </message>
    <message>
        <source>Stage to &amp;Finish by Hand</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Vormerken und von Hand abschließen</translation>
    </message>
    <message>
        <source>A hook has rewritten files of this batch, as shown in its output.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein Hook hat Dateien dieser Korrekturen umgeschrieben, wie in seiner Ausgabe gezeigt.</translation>
    </message>
    <message>
        <source>Include Its C&amp;hanges</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Änderungen über&amp;nehmen</translation>
    </message>
    <message>
        <source>&amp;Leave Them Out</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Weg&amp;lassen</translation>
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
        <source>Author: %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Autor: %1</translation>
    </message>
    <message>
        <source>The diff goes on. Select a file to see its part.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Das Diff geht weiter. Wählen Sie eine Datei, um ihren Teil zu sehen.</translation>
    </message>
    <message>
        <source>Save a Patch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Patch speichern</translation>
    </message>
    <message>
        <source>Working…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>In Arbeit…</translation>
    </message>
</context>
<context>
    <name>stet::CommitForm</name>
    <message>
        <source>Sign &amp;off</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>&amp;Signed-off-by anfügen</translation>
    </message>
    <message>
        <source>Chec&amp;k first:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Zuerst &amp;prüfen:</translation>
    </message>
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
        <source>Check command</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Prüfbefehl</translation>
    </message>
    <message>
        <source>A command such as make test</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ein Befehl wie make test</translation>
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
</context>
<context>
    <name>stet::CommitJob</name>
    <message numerus="yes">
        <source>%n fix(es) on lines that are not in HEAD will be made in place and not committed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Korrektur auf einer Zeile, die nicht in HEAD ist, wird ausgeführt, aber nicht committet.</numerusform>
            <numerusform>%n Korrekturen auf Zeilen, die nicht in HEAD sind, werden ausgeführt, aber nicht committet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es) will be left out, because the line has changed since the scan.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Korrektur entfällt, weil sich die Zeile seit dem Scan geändert hat.</numerusform>
            <numerusform>%n Korrekturen entfallen, weil sich die Zeile seit dem Scan geändert hat.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::Decider</name>
    <message numerus="yes">
        <source>Accepted %n place(s).</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Stelle angenommen.</numerusform>
            <numerusform>%n Stellen angenommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warned left: A accepts one, Y all that are selected, Shift+R rejects the word.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n mit Warnung bleibt: A nimmt eine an, Y alle ausgewählten, Umschalt+R lehnt das Wort ab.</numerusform>
            <numerusform>%n mit Warnung bleiben: A nimmt eine an, Y alle ausgewählten, Umschalt+R lehnt das Wort ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rejected %n place(s).</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Stelle abgelehnt.</numerusform>
            <numerusform>%n Stellen abgelehnt.</numerusform>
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
</context>
<context>
    <name>stet::DecisionBar</name>
    <message>
        <source>Replacement</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Ersatz</translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n ausgewählt</numerusform>
            <numerusform>%n ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 undecided, %2 accepted, %3 rejected</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 offen, %2 angenommen, %3 abgelehnt</translation>
    </message>
    <message numerus="yes">
        <source>⚠ Accepting leaves %n warned place(s) for you to look at.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>⚠ Beim Annehmen bleibt %n Stelle mit Warnung zur Durchsicht.</numerusform>
            <numerusform>⚠ Beim Annehmen bleiben %n Stellen mit Warnung zur Durchsicht.</numerusform>
        </translation>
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
        <source>Self-contained, as far as the text shows. This is not a compiler&apos;s analysis.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>In sich geschlossen, soweit der Text es zeigt. Dies ist keine Compiler-Analyse.</translation>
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
    <message numerus="yes">
        <source>%n more place(s) not shown. Select fewer rows to see them.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n weitere Stelle wird nicht gezeigt. Wählen Sie weniger Zeilen aus.</numerusform>
            <numerusform>%n weitere Stellen werden nicht gezeigt. Wählen Sie weniger Zeilen aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Side-by-side diff</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Diff nebeneinander</translation>
    </message>
    <message>
        <source>The arrow keys move between places, and Space takes one out or puts it back.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Pfeiltasten wechseln zwischen Stellen; die Leertaste nimmt eine heraus oder wieder auf.</translation>
    </message>
    <message>
        <source>The corrected line</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die korrigierte Zeile</translation>
    </message>
    <message>
        <source>A rename cannot be changed in part. Only its mentions in comments, docs and strings can be taken out.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Eine Umbenennung lässt sich nicht teilweise ausführen. Nur Erwähnungen in Kommentaren, Doku und Strings können herausgenommen werden.</translation>
    </message>
    <message>
        <source>The lines of a rename cannot be edited one by one.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Die Zeilen einer Umbenennung lassen sich nicht einzeln bearbeiten.</translation>
    </message>
    <message>
        <source>This line holds bytes that are not UTF-8, so it cannot be edited here.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Diese Zeile enthält Bytes, die kein UTF-8 sind, und lässt sich hier nicht bearbeiten.</translation>
    </message>
</context>
<context>
    <name>stet::FilterBar</name>
    <message>
        <source>Filter by word or path glob  ( / )</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nach Wort oder Pfad filtern  ( / )</translation>
    </message>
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
        <source>Warnings</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Warnungen</translation>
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
        <source>Decision</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Entscheidung</translation>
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
    <message>
        <source>Committed %1: %2</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 committet: %2</translation>
    </message>
    <message numerus="yes">
        <source>Made %n commit(s).</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Commit erstellt.</numerusform>
            <numerusform>%n Commits erstellt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fixed %n place(s), without a commit.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Stelle ohne Commit korrigiert.</numerusform>
            <numerusform>%n Stellen ohne Commit korrigiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more like these.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>Und %n weitere dieser Art.</numerusform>
            <numerusform>Und %n weitere dieser Art.</numerusform>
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
</context>
<context>
    <name>stet::QueueModel</name>
    <message>
        <source>committed on %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>auf %1 committet</translation>
    </message>
    <message numerus="yes">
        <source>rename · %n place(s)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>Name · %n Stelle</numerusform>
            <numerusform>Name · %n Stellen</numerusform>
        </translation>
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
        <source>Undecided</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Warned</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Mit Warnung</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Blockiert</translation>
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
        <source>Partly decided</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Teilweise entschieden</translation>
    </message>
    <message>
        <source>Decided</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Entschieden</translation>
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
</context>
<context>
    <name>stet::ReviewPage</name>
    <message numerus="yes">
        <source>Commit %n Fix(es)…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Korrektur committen…</numerusform>
            <numerusform>%n Korrekturen committen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Decided</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>Bulk</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Alle</translation>
    </message>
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
        <source>%1: %L2 of %L3</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1: %L2 von %L3</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Es gibt nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>detached HEAD</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>losgelöster HEAD</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) checked</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Datei geprüft</numerusform>
            <numerusform>%n Dateien geprüft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left out</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n ausgelassen</numerusform>
            <numerusform>%n ausgelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Scan läuft…</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Nichts passt zum Filter</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) are hidden by it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>Er verbirgt %n Fund.</numerusform>
            <numerusform>Er verbirgt %n Funde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scanning</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Scan läuft</translation>
    </message>
    <message>
        <source>The scan was cancelled</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Scan wurde abgebrochen</translation>
    </message>
    <message>
        <source>The scan failed</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Der Scan ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>No likely typos</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Keine wahrscheinlichen Tippfehler</translation>
    </message>
    <message numerus="yes">
        <source>%n possible one(s) are hidden.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n möglicher ist verborgen.</numerusform>
            <numerusform>%n mögliche sind verborgen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No typos found</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Keine Tippfehler gefunden</translation>
    </message>
    <message>
        <source>%L1 left of %L2</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%L1 von %L2 offen</translation>
    </message>
    <message>
        <source>Commit…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Committen…</translation>
    </message>
    <message numerus="yes">
        <source>leaves %n warned</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>lässt %n mit Warnung offen</numerusform>
            <numerusform>lässt %n mit Warnung offen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n Stelle</numerusform>
            <numerusform>%n Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>No place that is shown has “%1”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Keine der angezeigten Stellen enthält „%1“.</translation>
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
