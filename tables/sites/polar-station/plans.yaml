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
      v: [magazine, core-vault]
      b: [bunkhouse, surgery]
      y: hand-line
      x: vehicle-shed
      f: [fuel-dump, dog-lines, mast, .]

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
      y: [fuel-dump, dog-lines, .]
      b: [bunkhouse, surgery]
      x: vehicle-shed
      i: [ice-tunnel, crevasse]
      l: drill-hall
      v: core-vault
      c: [meat-cave, old-hut, .]

  # The first expedition’s hut, on the shore, with lean-tos and a store out on the point.
  - length: short
    columns: [4-5, 5-7, 5-6, 2, 2-4, 4]
    rows: [2-3, 4, 2, 3-4, 2-3, 6]
    floors:
      - name: Surface
        level: 0
        public: true
        grid: |
          ..~~~~
          wab.~v
          smlrrr
          smlr.~
          .rrr~~
          .fx.~~
    slots:
      s: boot-room
      w: [wash-hut, ., .]
      m: mess
      a: [commander, radio]
      b: surgery
      l: laboratory
      r: hand-line
      v: [magazine, core-vault]
      f: [fuel-dump, dog-lines, .]
      x: vehicle-shed

  # A depot beside a skiway, with its quarters dug in below.
  - length: short
    columns: [4-5, 2-4, 2, 2-3, 2, 1-3, 5-6]
    rows: [3, 1-2, 4, 2, 2, 2-3, 2]
    shafts: {1: ladder}
    floors:
      - name: Surface
        level: 0
        public: true
        grid: |
          _______
          ......_
          s.....x
          srrrrrx
          f.1.r..
          f..aa..
          ...aa..
      - name: Under the ice
        level: -1
        grid: |
          .......
          .......
          b..lllv
          biilll.
          .i1....
          wi.....
          w......
    slots:
      s: boot-room
      r: hand-line
      x: vehicle-shed
      a: [radio, commander]
      f: [fuel-dump, dog-lines, mast, .]
      i: [box-way, ice-tunnel]
      b: [bunkhouse, surgery]
      l: drill-hall
      v: [core-vault, meat-cave]
      w: [core-vault, meat-cave]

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
      a: [bunkhouse, laboratory]
      m: [mess, galley, generator, greenhouse]
      b: [bunkhouse, laboratory]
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
      v: [core-vault, meat-cave]
      g: [core-vault, meat-cave]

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
      d: [dog-lines, fuel-dump, mast]
      x: vehicle-shed
      y: [+x, .]
      i: ice-tunnel
      l: drill-hall
      w: [crevasse, crawl]
      v: core-vault
      g: [meat-cave, old-hut]

  # A block of three wings, drifted up to its top deck, with the vehicles kept apart.
  - length: standard
    columns: [2, 4-5, 2, 5-6, 2, 5-6, 2]
    rows: [5-6, 2, 1-3, 2, 4, 1-2, 4]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Top floor
        level: 0
        public: true
        grid: |
          ...xxf.
          ..rrj..
          ..r.j..
          hhhhhhh
          1s.n.m2
          ...n.m.
          ...w.g.
      - name: Buried floor
        level: -1
        public: true
        grid: |
          .......
          .......
          .......
          kkkkkkk
          1a.l.b2
          ...l.b.
          ...u...
    slots:
      s: boot-room
      h: main-way
      r: hand-line
      j: crawl
      x: vehicle-shed
      f: [fuel-dump, dog-lines, .]
      n: generator
      w: [wash-hut, greenhouse]
      m: mess
      g: [galley, galley, .]
      k: box-way
      b: [commander, radio]
      l: laboratory
      a: [core-vault, surgery]
      u: [core-vault, surgery]

  # Huts packed under a dome, with a service arch across its mouth.
  - length: standard
    columns: [2, 3, 2, 5-6, 2, 2-5, 2, 4]
    rows: [2-3, 3, 2, 2, 2, 1-2, 2, 3, 2]
    floors:
      - name: Surface
        level: 0
        public: true
        grid: |
          ...a..yy
          .ppa#.gg
          .pwhh.gg
          bbwmh.ks
          bbwmhkks
          bbwmh.ks
          .qwhh.xx
          .qqc#.xx
          ...c..xx
    slots:
      s: boot-room
      k: box-way
      g: [generator, balloon-shed, fuel-dump]
      y: [+g, ., .]
      x: vehicle-shed
      h: main-way
      w: crawl
      m: mess
      a: [laboratory, bunkhouse]
      b: [laboratory, bunkhouse]
      c: [radio, commander]
      p: [core-vault, wash-hut]
      q: [core-vault, wash-hut]

  # Living and working huts on either bank of a melt stream, with two ways across.
  - length: standard
    columns: [4, 5-6, 2, 1-2, 2-3, 2, 2, 5-6]
    rows: [4-5, 2, 2-3, 2, 4, 2-3, 4]
    floors:
      - name: Surface
        level: 0
        public: true
        grid: |
          ca.~~ttv
          smrrrrkl
          sm..~.kl
          .mwwwwkl
          .g.~~.kx
          ..~~~..x
          ..~~.fff
    slots:
      s: boot-room
      c: [radio, commander]
      a: bunkhouse
      m: mess
      g: galley
      r: hand-line
      w: crawl
      k: [box-way, main-way]
      t: [mast, dog-lines, .]
      l: laboratory
      v: core-vault
      x: vehicle-shed
      f: [fuel-dump, dog-lines]

  # A horseshoe with its back to the wind, and a ladder down from each heel.
  - length: standard
    columns: [4-5, 2, 2, 4-6, 2, 2, 5-6]
    rows: [4-5, 2, 2, 2-3, 2, 2, 4, 1-2]
    shafts: {1: ladder, 2: ladder}
    floors:
      - name: Surface
        level: 0
        public: true
        grid: |
          .aambb.
          .hhhkk.
          shdddkx
          shdddkx
          .1...2x
          .......
          .......
          .......
      - name: Under the ice
        level: -1
        grid: |
          .......
          .......
          .......
          .......
          .1...2z
          gii..jz
          g.illjw
          ...ll..
    slots:
      s: boot-room
      h: main-way
      k: box-way
      a: [radio, commander]
      m: [bunkhouse, surgery]
      b: [galley, generator, greenhouse, wash-hut]
      d: [dog-lines, mast, fuel-dump]
      x: vehicle-shed
      i: ice-tunnel
      j: [crevasse, crawl]
      l: drill-hall
      g: [core-vault, meat-cave]
      w: [core-vault, meat-cave]
      z: [old-hut, .]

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
      v: [core-vault, meat-cave]
      e: [core-vault, meat-cave]
      n: [greenhouse, generator]
      z: [old-hut, old-hut, .]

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
      t: [mast, dog-lines]
      d: [mast, dog-lines]
      x: vehicle-shed
      f: [fuel-dump, fuel-dump, .]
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

  # A town in roofed trenches, with only a row of sheds by the skiway to show for it.
  - length: long
    columns: [2, 4-5, 1, 5, 2, 1, 4-5, 1, 4, 2]
    rows: [4, 5, 2, 5, 2, 5-6]
    shafts: {1: ladder, 2: ladder}
    floors:
      - name: Surface
        level: 0
        public: true
        grid: |
          __________
          .s.a.xxxff
          1rrrrrrrr2
          .d.t..o...
          ..........
          ..........
      - name: Trenches
        level: -1
        public: true
        grid: |
          .w.g..p...
          .b.m..n.e.
          1hhhhkkkk2
          .c..i.....
          ...iijjjj.
          .qll..z.v.
    slots:
      s: boot-room
      r: hand-line
      a: radio
      x: vehicle-shed
      f: fuel-dump
      d: [dog-lines, mast, .]
      t: [mast, dog-lines]
      o: [balloon-shed, .]
      h: main-way
      k: box-way
      b: bunkhouse
      w: [wash-hut, wash-hut, .]
      m: mess
      g: galley
      n: generator
      p: [greenhouse, greenhouse, .]
      c: [commander, surgery]
      e: [commander, surgery]
      i: ice-tunnel
      j: crevasse
      l: drill-hall
      q: [core-vault, meat-cave]
      v: [core-vault, meat-cave]
      z: [old-hut, .]

  # Huts on a headland, built over an older row that the snow has buried, with a cave under the yard.
  - length: long
    columns: [2, 4-5, 5-6, 4, 2, 2-4, 4-5]
    rows: [2-3, 5, 2, 5, 2-3, 2, 4]
    shafts: {1: stairs, 2: stairs, 3: ladder}
    floors:
      - name: Surface
        level: 0
        public: true
        grid: |
          ~~~~~~~
          1wmg2~~
          hhhhh.~
          .snbr.t
          ..rrrrr
          .fx.3.d
          .fx...d
      - name: Buried floor
        level: -1
        public: true
        grid: |
          .......
          1alc2..
          kkkkk..
          .eyu...
          .......
          .......
          .......
      - name: Under the ice
        level: -2
        grid: |
          .......
          .......
          .......
          ...v...
          ..ziii.
          ..z.3i.
          .....iq
    slots:
      s: boot-room
      h: main-way
      w: wash-hut
      m: mess
      g: galley
      n: generator
      b: balloon-shed
      r: hand-line
      t: [mast, dog-lines]
      d: [mast, dog-lines, .]
      f: [fuel-dump, fuel-dump, .]
      x: vehicle-shed
      k: box-way
      l: [laboratory, bunkhouse]
      y: [laboratory, bunkhouse]
      a: [radio, commander]
      c: [radio, commander]
      e: [surgery, greenhouse]
      u: [surgery, greenhouse]
      i: [ice-tunnel, crevasse]
      v: [magazine, meat-cave]
      q: [magazine, meat-cave]
      z: [old-hut, .]
