#include "models/review/editedlines.h"

#include "engine/relocation/samelines.h"
#include "engine/text/document.h"
#include "engine/text/files.h"

namespace stet {

void findEditedLines(std::vector<DecisionRecord> &records, const std::string &root)
{
    for (DecisionRecord &record : records | std::views::filter(isLineEdit)) {
        const Document document(readFile(root + '/' + record.place.path()).bytes);
        const LineIndex lines(document.text());
        const int number = findAgain(*record.place.line, lines);
        record.place = number == 0 ? Place() : placeOfLine(record.place.path(), document.text(), lines, number);
    }
    std::erase_if(records, [](const DecisionRecord &record) { return isLineEdit(record) && !record.place.line; });
}

Place placeOfLine(std::string_view path, std::string_view text, const LineIndex &lines, int number)
{
    SourceLine line = *PlaceMaker(path, text).placeAt(lines.range(number).begin).line;
    for (int other = 1; other <= lines.count() && !line.hasTwin; ++other)
        line.hasTwin = other != number && lines.line(other) == line.text;
    return {std::make_shared<SourceLine>(std::move(line))};
}

} // namespace stet
