# Prints the names, strings and comments that Ruby's own lexer finds, for places.py.
require "ripper"

KINDS = {
  on_ident: "code", on_ivar: "code", on_label: "code", on_tstring_content: "string", on_comment: "comment",
  on_embdoc: "comment"
}.freeze

ARGV.each do |path|
  text = File.read(path)
  starts = text.lines.each_with_object([0]) { |line, all| all << all.last + line.bytesize }
  Ripper.lex(text).each do |(line, column), type, token|
    first = starts[line - 1] + column
    puts "#{path} #{first} #{first + token.bytesize} #{KINDS[type]}" if KINDS[type]
  end
end
