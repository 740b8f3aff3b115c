connect4-title = Conecta 4
connect4-rules = Por turnos, cada jugador deja caer una ficha en una columna; empieza Rojo. Ganas con cuatro fichas en línea, en horizontal, vertical o diagonal. Si el tablero se llena sin ninguna línea, hay empate.
connect4-controls = Haz clic en una columna o pulsa su número, del 1 al 7. También sirven las flechas y Enter.
connect4-taps = Toca una columna.
connect4-typing = una columna del 1 al 7
connect4-cell = Columna { $name }, fila { $height }
connect4-move = la columna { $mv }
connect4-side-red = Rojo
connect4-side-yellow = Amarillo

connect4-side = { $side ->
    [first] { connect4-side-red }
   *[second] { connect4-side-yellow }
}
connect4-rival = { $side ->
    [first] { connect4-side-yellow }
   *[second] { connect4-side-red }
}

connect4-column-full = la columna { $column } está llena
    .advice = columnas libres: { $free }

idea-under-threat = Jugar bajo una amenaza
idea-under-threat-rule = cada ficha sirve de apoyo a la siguiente, así que mira la casilla que queda encima de la tuya.
idea-wasted-threat = Amenaza desperdiciada
idea-wasted-threat-rule = no juegues justo debajo de tu propia amenaza; déjaselo al rival.
idea-stacked-threats = Amenazas apiladas
idea-stacked-threats-rule = con una amenaza encima de otra, bloquear la de abajo abre la de arriba.
idea-waiting-threat = Amenaza latente
idea-waiting-threat-rule = una amenaza a la que aún no se llega aleja al rival de su columna.
idea-odd-threat = Amenaza impar
idea-odd-threat-rule = al llenarse el tablero, las filas 3 y 5 suelen tocarle a Rojo, así que le conviene una amenaza ahí.
idea-even-threat = Amenaza par
idea-even-threat-rule = al llenarse el tablero, las filas 2, 4 y 6 suelen tocarle a Amarillo, así que le conviene una amenaza ahí.
idea-zugzwang = Zugzwang
idea-zugzwang-rule = nadie puede pasar, así que quien se queda sin columnas seguras debe jugar bajo una amenaza.

connect4-gets = { $when ->
    [already] { connect4-side } tiene
    [now] { connect4-side } consigue
    [next] { connect4-side } puede jugar la columna { $mv } y conseguir
   *[later] En { $moves } jugadas, { connect4-side } consigue
}
connect4-parity = { $is_favoured ->
    [true] { " " }{ $side ->
        [first] Al llenarse el tablero, las filas impares suelen tocarle a Rojo.
       *[second] Al llenarse el tablero, las filas pares suelen tocarle a Amarillo.
    }
   *[false] { "" }
}
connect4-idea-under-threat = { connect4-rival } juega justo bajo la amenaza de { connect4-side } en la columna { $column }. Ahora { connect4-side } puede poner una ficha encima y ganar.
connect4-idea-wasted-threat = { connect4-side } juega justo bajo su propia amenaza en la columna { $column }. Ahora { connect4-rival } puede bloquearla, y la amenaza desaparece.
connect4-idea-threat = { $shape ->
    [open-three] { connect4-gets } tres en línea con ambos extremos libres. { connect4-rival } solo puede bloquear uno.
    [stacked] { connect4-gets } dos amenazas en la columna { $column }, una encima de otra. Bloquear la de abajo abre la de arriba.
    [waiting] { connect4-gets } una amenaza en la fila { $row } de la columna { $column }. La amenaza espera ahí hasta que se le suma otra, y { connect4-rival } no puede parar ambas.
    [zugzwang] { connect4-gets } una amenaza en la fila { $row } de la columna { $column }, y al final { connect4-rival } tendrá que jugar debajo.{ connect4-parity }
   *[lone] { connect4-gets } una amenaza en la fila { $row } de la columna { $column }, así que { connect4-rival } no puede jugar debajo sin peligro.{ connect4-parity }
}
