<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sentei">
    <comment>Sentei scenes</comment>
    <comment xml:lang="ja">Sentei のシーン</comment>
    <sub-class-of type="application/json"/>
    <icon name="sentei"/>
    <glob pattern="*.sentei"/>
  </mime-type>
</mime-info>
