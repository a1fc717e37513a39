#include "engine/config/filetypes.h"

#include "engine/text/paths.h"

#include <ranges>

namespace stet {

namespace {

// The built-in types of typos 1.47. Each name ends in a colon, and its patterns follow it. stet:disable
constexpr std::string_view typosTypes = R"(
ada: *.adb *.ads agda: *.agda *.lagda aidl: *.aidl alire: alire.toml amake: *.bp asciidoc: *.adoc *.asc *.asciidoc
asm: *.S *.asm *.s asp: *.ascx *.ascx.cs *.ascx.vb *.asp *.aspx *.aspx.cs *.aspx.vb ats: *.ats *.dats *.hats *.sats
avro: *.avdl *.avpr *.avsc awk: *.awk bat: *.bat *.cmd bazel: *.BUILD *.bazel *.bazelrc *.bzl BUILD MODULE.bazel
WORKSPACE WORKSPACE.bazel WORKSPACE.bzlmod bitbake: *.bb *.bbappend *.bbclass boxlang: *.bx *.bxm *.bxs brotli: *.br
buildstream: *.bst bzip2: *.bz2 *.tbz2 c: *.[chH] *.[chH].in *.cats cabal: *.cabal candid: *.did carp: *.carp cbor:
*.cbor cert: *.ca-bundle *.cer *.crt *.jks *.key *.keystore *.p12 *.p7b *.p7c *.p7s *.pem *.pfx ceylon: *.ceylon cfml:
*.cfc *.cfm clojure: *.clj *.cljc *.cljs *.cljx cmake: *.cmake CMakeLists.txt cml: *.cml coffeescript: *.coffee
config: *.cfg *.config *.ini cpp: *.[ChH] *.[ChH].in *.[ch]pp *.[ch]pp.in *.[ch]xx *.[ch]xx.in *.cc *.cc.in *.hh
*.hh.in *.inl creole: *.creole crystal: *.cr *.ecr Projectfile shard.yml csharp: *.cs cshtml: *.cshtml css: *.css csv:
*.csv cuda: *.cu *.cuh cython: *.pxd *.pxi *.pyx d: *.d dart: *.dart devicetree: *.dts *.dtsi *.dtso dhall: *.dhall
diff: *.diff *.patch dita: *.dita *.ditamap *.ditaval docker: *Dockerfile* dockercompose: docker-compose.*.yml
docker-compose.yml dvc: *.dvc Dvcfile ebuild: *.ebuild *.eclass edn: *.edn elixir: *.eex *.ex *.exs *.heex *.leex
*.livemd elm: *.elm erlang: *.erl *.hrl fennel: *.fnl fidl: *.fidl fish: *.fish flatbuffers: *.fbs fortran: *.F *.F77
*.F90 *.F95 *.f *.f77 *.f90 *.f95 *.pfo fsharp: *.fs *.fsi *.fsx fut: *.fut gap: *.g *.gap *.gd *.gi *.tst gleam:
*.gleam gn: *.gn *.gni go: *.go go.mod go.work gprbuild: *.gpr gradle: *.gradle.kts gradle-wrapper.* gradle.properties
gradlew gradlew.bat graphql: *.graphql *.graphqls groovy: *.gradle *.groovy gzip: *.gz *.tgz h: *.hpp haml: *.haml
hare: *.ha hbs: *.hbs hs: *.c2hs *.cpphs *.hs *.hsc *.lhs html: *.ejs *.htm *.html hy: *.hy idris: *.idr *.lidr janet:
*.janet java: *.java *.jsp *.jspx *.properties jinja: *.j2 *.jinja *.jinja2 jl: *.jl js: *.cjs *.js *.jsx *.mjs *.vue
json: *.json *.sarif jsonl: *.jsonl jupyter: *.ipynb *.jpynb k: *.k kconfig: Kconfig Kconfig.* kotlin: *.kt *.kts
lean: *.lean less: *.less license: *[.-]LICEN[CS]E* AGPL-*[0-9]* APACHE-*[0-9]* BSD-*[0-9]* CC-BY-* COPYING
COPYING[.-]* COPYRIGHT COPYRIGHT[.-]* EULA EULA[.-]* GFDL-*[0-9]* GNU-*[0-9]* GPL-*[0-9]* LGPL-*[0-9]* LICEN[CS]E
LICEN[CS]E[.-]* MIT-*[0-9]* MPL-*[0-9]* NOTICE NOTICE[.-]* OFL-*[0-9]* PATENTS PATENTS[.-]* UNLICEN[CS]E
UNLICEN[CS]E[.-]* agpl[.-]* gpl[.-]* lgpl[.-]* licen[cs]e licen[cs]e.* lilypond: *.ily *.ly lisp: *.el *.lisp *.lsp
*.sc *.scm llvm: *.ll lock: *.lock *.terraform.lock.hcl composer.lock go.sum go.work.sum package-lock.json
pnpm-lock.yaml requirements.txt log: *.log lua: *.lua lz4: *.lz4 lzma: *.lzma m4: *.ac *.m4 make: *.mak *.mk
Makefile.* [Gg][Nn][Uu]makefile [Gg][Nn][Uu]makefile.am [Gg][Nn][Uu]makefile.in [Mm]akefile [Mm]akefile.am
[Mm]akefile.in mako: *.mako *.mao man: *.[0-9][cEFMmpSx] *.[0-9lnpx] md: *.markdown *.md *.mdown *.mdwn *.mdx *.mkd
*.mkdn meson: meson.build meson.options meson_options.txt minified: *.min.css *.min.html *.min.js mint: *.mint mk:
mkfile motoko: *.mo msbuild: *.csproj *.fsproj *.proj *.props *.sln *.slnf *.targets *.vcxproj nim: *.nim *.nimble
*.nimf *.nims nix: *.nix objc: *.m objcpp: *.mm ocaml: *.ml *.mli *.mll *.mly org: *.org *.org_archive pascal: *.dpr
*.inc *.lpr *.pas pdf: *.pdf perl: *.PL *.perl *.pl *.plh *.plx *.pm *.t php: *.php *.php3 *.php4 *.php5 *.php7 *.php8
*.pht *.phtml po: *.po pod: *.pod postscript: *.eps *.ps prolog: *.P *.prolog protobuf: *.proto ps: *.cdxml *.ps1
*.ps1xml *.psd1 *.psm1 puppet: *.epp *.erb *.pp purs: *.purs py: *.py *.pyi pyproject.toml qmake: *.prf *.pri *.pro
qml: *.qml r: *.R *.Rmd *.Rnw racket: *.rkt raku: *.p6 *.pl6 *.pm6 *.raku *.rakudoc *.rakumod *.rakutest rdoc: *.rdoc
readme: *README README* reasonml: *.re *.rei red: *.r *.red *.reds rescript: *.res *.resi robot: *.robot rst: *.rst
ruby: *.gemspec *.rake *.rb *.rbw .irbrc Gemfile Rakefile config.ru rust: *.rs Cargo.toml sass: *.sass *.scss scala:
*.sbt *.scala scdoc: *.scd *.scdoc seed7: *.s7i *.sd7 sh: *.bash *.bashrc *.csh *.cshrc *.env *.ksh *.kshrc *.sh
*.tcsh .bash_login .bash_logout .bash_profile .bashrc .cshrc .env .kshrc .login .logout .profile .tcshrc bash_login
bash_logout bash_profile bashrc profile slim: *.skim *.slim *.slime smarty: *.tpl sml: *.sig *.sml solidity: *.sol
soy: *.soy spark: *.spark spec: *.spec sql: *.psql *.sql stylus: *.styl sv: *.h *.vg svelte: *.svelte svg: *.svg
swift: *.swift swig: *.def *.i systemd: *.automount *.conf *.device *.link *.mount *.path *.scope *.service *.slice
*.socket *.swap *.target *.timer taskpaper: *.taskpaper tcl: *.tcl tex: *.bib *.cls *.dtx *.ins *.ltx *.sty *.tex
texinfo: *.texi textile: *.textile tf: *.terraformrc *.tf *.tf.json *.tfrc *.tfvars *.tfvars.json terraform.rc thrift:
*.thrift toml: *.toml ts: *.cts *.mts *.ts *.tsx twig: *.twig txt: *.txt typoscript: *.typoscript typst: *.typ usd:
*.usd *.usda *.usdc v: *.vsh vala: *.vala vb: *.vb vcl: *.vcl verilog: *.sv *.svh *.v *.vh vhdl: *.vhd *.vhdl
vimscript: *.vim .gvimrc .vimrc _gvimrc _vimrc gvimrc vimrc webidl: *.idl *.webidl *.widl wgsl: *.wgsl wiki:
*.mediawiki *.wiki xml: *.dtd *.rng *.sch *.xhtml *.xjb *.xml *.xml.dist *.xsd *.xsl *.xslt xz: *.txz *.xz yacc: *.y
yaml: *.yaml *.yml yang: *.yang z: *.Z zig: *.zig zsh: *.zsh .zlogin .zlogout .zprofile .zshenv .zshrc zlogin zlogout
zprofile zshenv zshrc zstd: *.zst *.zstd
)";

// The more common languages of cspell 9, in the same form.
constexpr std::string_view cspellLanguages = R"(
ada: *.adb *.ads asciidoc: *.adoc *.asc *.asciidoc bat: *.bat *.cmd bazel: *.bazel *.bzl bibtex: *.bib c: *.c *.i
clojure: *.clj *.clj[csx] *.edn cmake: *.cmake CMakeLists.txt coffeescript: *.coffee cpp: *.[ch]++ *.[chit]pp
*.[chit]xx *.cc *.cppm *.h *.h.in *.hh *.hpp.in *.inl *.ino *.mm csharp: *.cake *.cs *.csx css: *.css cuda-cpp: *.cu
*.cuh dart: *.dart diff: *.diff *.patch *.rej dockercompose: *docker*compose*.{yaml,yml} compose*.{yaml,yml}
dockerfile: *.dockerfile Containerfile* Dockerfile Dockerfile.* elisp: *.el elixir: *.ex *.exs elm: *.elm erb: *.erb
fsharp: *.fs *.fs[ix] git-commit: COMMIT_EDITMSG* MERGE_MSG go: *.go godot: *.gd *.godot *.tres *.tscn gradle:
*.gradle groovy: *.gradle *.groovy Jenkinsfile* haml: *.haml handlebars: *.handlebars *.hbs haskell: *.hs *.lhs haxe:
*.hx hlsl: *.fx *.hlsl *.hlsli html: *.asp *.aspx *.ejs *.htm *.html *.jsp *.vue *.xhtml ignore: .*ignore ini: *.conf
*.ini jade: *.jade *.pug java: *.java javascript: *.[cm]js *.es6 *.js javascriptreact: *.jsx jinja: *.j2 *.jinja
*.jinja2 json: *.geojson *.har *.ipynb *.json *.jsonc *.jsonld *.webmanifest jsonc: *.code-workspace *.jsonc
[jt]sconfig*.json {devcontainer,extensions,launch,settings,tasks}.json jsonl: *.jsonl julia: *.jl kotlin: *.kt latex:
*.ltx *.tex less: *.less lisp: *.l *.lisp *.lsp log: *.log lua: *.lua makefile: *.mak *.mk GNUmakefile [Mm]akefile
markdown: *.markdown *.md *.mdown *.mkd mdx: *.mdx mustache: *.mustache nix: *.nix nunjucks: *.njk *.tmpl *.tpl
objective-c: *.m objective-cpp: *.mm ocaml: *.ml *.ml[ily] perl: *.p[lm] *.pod *.t php: *.php *.phtml plaintext: *.txt
powershell: *.ps1 *.ps[dm]1 properties: *.cfg *.conf *.editorconfig *.env *.gitattributes *.npmrc *.properties
protobuf: *.pbtxt *.proto *.textproto python: *.gyp *.gypi *.py *.py[iw] SConscript SConstruct r: *.[Rr] raku: *.p6
*.raku *.rakumod razor: *.cshtml *.razor rescript: *.res *.resi restructuredtext: *.rst ruby: *.erb *.gemspec
*.podspec *.rake *.rb *.rbi *.ru Gemfile Rakefile rust: *.rs sass: *.sass scala: *.sbt *.sc *.scala scss: *.scss
shellscript: *.bash *.bashrc *.[ckz]sh *.fish *.profile *.sh *.zshrc PKGBUILD sql: *.sql stylus: *.styl svelte:
*.svelte swift: *.swift terraform: *.hcl *.tf *.tfvars tex: *.cls *.sty toml: *.toml typescript: *.[cm]ts *.ts
typescriptreact: *.tsx vala: *.vala vb: *.bas *.vb *.vb[as] vue: *.vue xml: *.config *.{cs,fs,vb,vcx}proj *.dita *.dtd
*.nuspec *.props *.rdf *.rss *.storyboard *.svg *.targets *.wsdl *.xaml *.xib *.xlf *.xliff *.xml *.xsd xsl: *.xsl
*.xslt yaml: *.cff *.yaml *.yml zig: *.zig
)"; // stet:enable

/// Ranks a part of a pattern: a lone star is the least specific, and literal text the most.
int specificityOf(std::string_view part)
{
    if (part == "*")
        return 0;
    return part.contains('*') ? 1 : 2;
}

/// Calls `visit(name, pattern)` for each pattern in one of the tables above.
void forEachGlob(std::string_view table, const auto &visit)
{
    std::string_view name;
    for (const std::string_view line : split(table, '\n')) {
        for (const std::string_view word : split(line, ' ')) {
            if (word.ends_with(':'))
                name = word.substr(0, word.size() - 1);
            else
                visit(name, word);
        }
    }
}

} // namespace

FileTypes::FileTypes()
{
    forEachGlob(typosTypes, [this](auto type, auto glob) { m_definitions.push_back(define(type, glob, false)); });
    std::ranges::sort(m_definitions, std::greater(), &Definition::rank);
}

FileTypes::Definition FileTypes::define(std::string_view type, std::string_view glob, bool isAdded)
{
    Definition definition{{}, isAdded, std::string(type), NameGlob(glob)};
    for (const std::string_view part : split(glob, '.'))
        definition.specificity.emplace_back(specificityOf(part), part);
    std::ranges::reverse(definition.specificity);
    return definition;
}

bool FileTypes::knows(std::string_view type) const
{
    return std::ranges::contains(m_definitions, type, &Definition::type);
}

void FileTypes::add(std::string_view type, std::string_view glob)
{
    Definition added = define(type, glob, true);
    const auto place = std::ranges::lower_bound(m_definitions, added.rank(), std::greater(), &Definition::rank);
    m_definitions.insert(place, std::move(added));
}

std::string_view FileTypes::typeOf(std::string_view path) const
{
    const std::string_view name = fileNameOf(path);
    for (const Definition &definition : m_definitions) {
        if (definition.glob.matches(name))
            return definition.type;
    }
    // As in typos, a template such as `setup.py.in` has the type of the file that is made from it.
    return name.ends_with(".in") ? typeOf(stemOf(name)) : std::string_view();
}

std::vector<std::string_view> languageIdsOf(std::string_view path)
{
    static const auto languages = [] {
        std::vector<std::pair<std::string_view, NameGlob>> all;
        forEachGlob(cspellLanguages, [&](auto id, auto glob) { all.emplace_back(id, NameGlob(glob)); });
        return all;
    }();
    std::vector<std::string_view> ids;
    for (const auto &[id, glob] : languages) {
        if (glob.matches(fileNameOf(path)))
            ids.push_back(id);
    }
    return ids;
}

} // namespace stet
