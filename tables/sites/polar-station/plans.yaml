plans:
  # A comb: one covered way, with huts on stalks.
  - length: short
    columns: [4, 1-2, 1, 2, 1-2, 2-3, 2, 2, 1-2, 3-4, 2, 2]
    rows: [1-2, 2, 2, 1-2, 1, 2, 1, 1-2, 2, 2, 2]
    floors:
      - name: Surface
        level: 0
        public: true
        grid: |
          ......lll.vv
          ..aaa.lllwvv
          ..aaa.lll.vv
          ...h...h....
          s..h...h....
          shhhhhhhyyy.
          s..h...h..y.
          ...h...h..y.
          ..bbb.xxxff.
          ..bbb.xxxff.
          ..bbb.xxx...
    slots:
      s: boot-room
      h: [main-way, box-way]
      a: [radio, commander]
      l: laboratory
      w: crawl
      v: magazine
      b: [bunkhouse, surgery]
      y: hand-line
      x: vehicle-shed
      f: [fuel-dump, dog-lines]

  # A drilling camp of four huts, with a ladder to the trench.
  - length: short
    columns: [1, 2, 1-2, 3-4, 2, 2, 2, 2-4, 2, 2, 2]
    rows: [1, 2, 2, 2, 4, 2, 2, 1-2, 2]
    shafts: {1: ladder}
    floors:
      - name: Surface
        level: 0
        public: true
        grid: |
          sss.....aaa
          ssshhhhhaaa
          sss..h..aaa
          .....h.....
          .....hyyy..
          bbb..h..xxx
          bbbhhhhhxxx
          bbb..h..xxx
          .....1.....
      - name: Under the ice
        level: -1
        grid: |
          ...........
          ...........
          ..vv.......
          ..vv.......
          .lll.......
          .lll...ccc.
          .llliiiccc.
          .lll.i.ccc.
          .....1.....
    slots:
      s: boot-room
      h: [main-way, box-way]
      a: [radio, commander]
      y: [fuel-dump, dog-lines]
      b: [bunkhouse, surgery]
      x: vehicle-shed
      i: [ice-tunnel, crevasse]
      l: drill-hall
      v: core-vault
      c: [meat-cave, old-hut]

  # A ring of ways round the mast, with the magazine at a safe distance.
  - length: standard
    columns: [4, 1, 1, 2, 1, 1-2, 1-2, 2, 2, 1-2, 2, 2, 1, 4]
    rows: [5, 1, 2, 1, 2, 1-2, 2, 1, 2, 2, 2]
    floors:
      - name: Surface
        level: 0
        public: true
        grid: |
          ..aaa.mmm.bbb.
          ...h...h...h..
          ...hhhhhhhhh..
          s..h..ttt..k.c
          shhh..ttt..kkc
          s..h..ttt..k.c
          ...rrrrrrrrk..
          ...r...r...k..
          v..r...fffxxxd
          vrrr...fffxxxd
          v.........xxx.
    slots:
      s: boot-room
      h: main-way
      k: [box-way, crawl]
      r: hand-line
      a: [bunkhouse, surgery]
      m: [mess, galley, generator]
      b: laboratory
      c: [radio, commander]
      v: magazine
      t: [mast, mast, .]
      f: fuel-dump
      x: vehicle-shed
      d: dog-lines

  # A star, with the mess in the middle.
  - length: standard
    columns: [1, 2, 1-2, 2-3, 2, 2, 2, 1-2, 2, 2-3, 2, 2, 2]
    rows: [1, 2, 1, 2-3, 2, 2, 1-2, 2, 2, 2, 2]
    shafts: {1: ladder, 2: ladder}
    floors:
      - name: Surface
        level: 0
        public: true
        grid: |
          .....aaa.....
          .....aaa..fff
          .....aaa..fff
          ......k...fff
          sss.1mmm..xxx
          ssshhmmmwwxxx
          sss..mmm..xxx
          ......r...dd.
          .ccc..r...dd.
          .cccrrrrrrdd.
          .ccc..2......
      - name: Under the ice
        level: -1
        grid: |
          .............
          ..........vv.
          ..........vv.
          .........lll.
          ....1ii..lll.
          ......iiilll.
          .ggg..i..lll.
          .gggiii......
          .ggg..i......
          ......i......
          ......2......
    slots:
      s: boot-room
      h: main-way
      m: mess
      k: crawl
      w: box-way
      r: hand-line
      a: [bunkhouse, surgery]
      c: [radio, commander]
      x: vehicle-shed
      f: [fuel-dump, fuel-dump, .]
      d: dog-lines
      i: [ice-tunnel, crevasse]
      l: drill-hall
      v: core-vault
      g: [meat-cave, old-hut]

  # A dog-leg, staggered across the wind.
  - length: standard
    columns: [1, 2, 1-2, 2-3, 2, 1-2, 2, 1-2, 2, 2-3, 2, 2, 2]
    rows: [1, 2, 2, 1-2, 1, 2, 1-2, 2, 2, 2, 2, 2]
    shafts: {1: ladder, 2: ladder}
    floors:
      - name: Surface
        level: 0
        public: true
        grid: |
          sss...aaa....
          ssshhhaaa....
          sss.h.aaa....
          ....h.....ttt
          bbb.h.....ttt
          bbbhhkkkkkttt
          bbb.h...k....
          .r..1...k....
          .r......k.xxx
          .rrrrrrrkkxxx
          ..ddd...2.xxx
          ..ddd.....yyy
      - name: Under the ice
        level: -1
        grid: |
          .............
          ......lll..vv
          ......lllwwvv
          ......lll..vv
          ......lll....
          ....iii......
          ....i.i......
          ....1.iii....
          ........i.ggg
          ........iiggg
          ........2.ggg
          .............
    slots:
      s: boot-room
      h: main-way
      k: box-way
      r: hand-line
      a: [radio, commander]
      b: [bunkhouse, surgery]
      t: [mast, generator, balloon-shed, mess]
      d: [dog-lines, fuel-dump]
      x: vehicle-shed
      y: [+x, .]
      i: ice-tunnel
      l: drill-hall
      w: [crevasse, crawl]
      v: core-vault
      g: [meat-cave, old-hut]

  # A main street, with the dirty work kept downwind along a rope.
  - length: long
    columns: [4, 1, 1, 2, 1, 1-2, 2, 2, 1, 1-2, 1, 2, 1, 1, 5]
    rows: [5, 1, 1, 2, 1, 2, 2, 2, 2, 4]
    shafts: {1: ladder, 2: ladder}
    floors:
      - name: Surface
        level: 0
        public: true
        grid: |
          ..aaa.mmm.bbb..
          ...h...h...k...
          s..h...h...k..c
          shhhhhhhkkkkkkc
          s..h...h...k..c
          ..ddd.1h..ggg..
          ..ddd..h..ggg..
          ...r...h...2...
          rrrrrrrrrrrrrrx
          t..oooo...ffffx
      - name: Under the ice
        level: -1
        grid: |
          vlllll....nnn..
          .lllll.....w...
          ...i.......w...
          ...iiiiwwwww...
          ...i..i....w...
          .eee..1....w..z
          .eee.......wwwz
          .eee.......2...
          ...............
          ...............
    slots:
      s: boot-room
      h: main-way
      k: box-way
      r: hand-line
      a: [bunkhouse, surgery]
      m: mess
      b: [galley, greenhouse, surgery]
      c: [radio, commander]
      d: [wash-hut, commander, galley]
      g: [generator, balloon-shed]
      t: mast
      o: dog-lines
      f: fuel-dump
      x: vehicle-shed
      i: ice-tunnel
      w: crevasse
      l: drill-hall
      v: core-vault
      e: meat-cave
      n: [greenhouse, generator]
      z: old-hut

  # The living huts have drifted under. Only the working huts are still dug out, and the trench is deeper yet.
  - length: long
    columns: [1, 2, 2, 2-3, 2, 1-2, 2, 2, 2, 2-3, 2, 2, 1-2]
    rows: [1, 2, 1-2, 2, 2, 2, 1-2, 2, 2, 2, 2]
    shafts: {1: ladder, 2: ladder, 3: ladder, 4: ladder}
    floors:
      - name: Surface
        level: 0
        public: true
        grid: |
          sss...aaa.ttt
          ssshhhaaa.ttt
          sss.h.aaa.ttt
          ....h......r.
          ....h......r.
          .1hhhrrrrrrr.
          ....h......r.
          ....h...2rrr.
          xxxhh.....ddd
          xxxff.....ddd
          xxxff........
      - name: Buried station
        level: -1
        public: true
        grid: |
          ......ggg....
          ......ggg....
          bbb...ggg....
          bbb...mmm.ccc
          bbbkk.mmm.ccc
          .1..k.mmmwww.
          .k..k.k....w.
          .kkkkkk.2www.
          ....k....w.4.
          eeekk..nnn...
          eee.3..nnn...
      - name: Deep ice
        level: -2
        grid: |
          .............
          .............
          .............
          .....lll...vv
          .....llljjjvv
          .....lll...vv
          ......i......
          ..zz..i......
          ..zziiiiiii4.
          ..zzi........
          ....3........
    slots:
      s: boot-room
      h: main-way
      r: hand-line
      a: [radio, balloon-shed]
      t: mast
      d: dog-lines
      x: vehicle-shed
      f: fuel-dump
      k: box-way
      w: crawl
      m: mess
      g: galley
      b: bunkhouse
      c: commander
      e: [surgery, wash-hut, greenhouse]
      n: [generator, greenhouse]
      i: ice-tunnel
      l: drill-hall
      j: crevasse
      v: core-vault
      z: [old-hut, meat-cave]
