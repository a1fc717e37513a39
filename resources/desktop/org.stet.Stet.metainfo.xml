<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.stet.Stet</id>
  <name>Stet</name>
  <summary>Find, review and commit typo fixes</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <developer id="org.stet">
    <name>The Stet authors</name>
  </developer>
  <description>
    <p>
      Stet finds the typos in a git repository, shows all the places of each word side by side with the fix, and
      commits the fixes that you accept and nothing else.
    </p>
    <p>It honours the configuration of typos, codespell and cspell, and has a command line for CI and hooks.</p>
  </description>
  <launchable type="desktop-id">org.stet.Stet.desktop</launchable>
  <provides>
    <binary>stet</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
