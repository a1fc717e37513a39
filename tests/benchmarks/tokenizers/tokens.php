<?php
// Prints the names, strings and comments that PHP's own lexer finds, for places.py.
const KINDS = [
    T_STRING => 'code', T_VARIABLE => 'code', T_CONSTANT_ENCAPSED_STRING => 'string',
    T_ENCAPSED_AND_WHITESPACE => 'string', T_COMMENT => 'comment', T_DOC_COMMENT => 'comment',
];

foreach (array_slice($argv, 1) as $path) {
    foreach (PhpToken::tokenize(file_get_contents($path)) as $token) {
        if (isset(KINDS[$token->id])) {
            printf("%s %d %d %s\n", $path, $token->pos, $token->pos + strlen($token->text), KINDS[$token->id]);
        }
    }
}
