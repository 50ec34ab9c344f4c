<row><c t='s'><v>0</v></c><c t='s'><v>1</v></c></row><row r='2'><c s='1'><v>45351</v></c><c><f>1</f><v>2</v></c></row><row><c s='3'><v>0.5</v></c><c><f>1</f></c></row>
