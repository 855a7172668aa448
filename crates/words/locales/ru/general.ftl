## Ways to show a value, and to join two things

verbatim = { $text }
number = { $number }
percent = { $number }%
counted = { $name } ({ $count })
labelled = { $label }: { $value }
listed = { $first }, { $second }
alternatives = { $others } или { $last }
side-by-side = { $first } { $second }
two-sentences = { $first }. { $second }
both = { $first }{ "\u000A\u000A" }{ $second }
