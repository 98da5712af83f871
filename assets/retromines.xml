<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <glob pattern="*.avf"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.mvf"/>
    <glob pattern="*.rawvf"/>
    <glob pattern="*.replay"/>
    <glob pattern="*.rmv"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-layout">
    <comment>Minesweeper layout</comment>
    <glob pattern="*.mbf"/>
  </mime-type>
  <mime-type type="text/x-minesweeper-position">
    <comment>Minesweeper position</comment>
    <glob pattern="*.mine"/>
  </mime-type>
</mime-info>
