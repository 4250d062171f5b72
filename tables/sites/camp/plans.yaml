plans:
  # One trail round a stand of trees, between the road and the lake.
  - length: short
    columns: [3-4, 2, 1, 3-4, 4, 1-2, 2, 5-6]
    rows: [1-2, 4, 2, 3-4, 2, 2, 1, 4, 2]
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          ~~~d~~~~
          ~~~db~*v
          *ttttttt
          ct**e*t*
          *t****to
          *tttttto
          ***g***o
          *nngf***
          ________
    slots:
      t: [pine-trail, lake-path]
      d: dock
      b: boathouse
      v: radio-hut
      c: cabin-3
      e: [cabin-7, craft-hut, wash-house]
      o: hall
      n: nurse
      g: gate
      f: office

  # Huts round a green, with the lake down one side.
  - length: short
    columns: [2, 4, 1-2, 3-4, 1, 3-4, 3-4, 4, 2-3]
    rows: [5, 1-2, 4, 3, 4, 3-4]
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          _**ooo*~~
          _****u*~~
          _n*c*uv~~
          _gguuuudd
          _f**uu*b~
          _****e**~
    slots:
      u: green
      o: hall
      v: radio-hut
      c: cabin-3
      e: [cabin-7, wash-house]
      g: gate
      f: office
      n: nurse
      d: dock
      b: boathouse

  # A ring of trails with the lodge inside it, and cabins along the outside.
  - length: standard
    columns: [4, 2, 3, 4-5, 4, 1, 2, 5-6]
    rows: [4-5, 2, 4, 1, 3, 2, 1, 4, 2]
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          ~~db~~*v
          *ttttttt
          cullk*to
          *ull**to
          eu****t*
          *uwwwwwa
          ***g***a
          **ngf**a
          ________
    slots:
      t: lake-path
      u: cabin-row
      w: pine-trail
      d: dock
      b: boathouse
      v: radio-hut
      c: cabin-3
      e: [cabin-7, wash-house]
      l: lodge
      k: kitchen
      o: hall
      g: gate
      f: office
      n: nurse
      a: [archery, fire-circle]

  # A camp on a point, with the lake round the end of it.
  - length: standard
    columns: [2, 4, 1-2, 2, 3-4, 1, 3, 2, 5, 2-3]
    rows: [5, 2, 3-4, 1-2, 3, 3, 4]
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          _***ooo*v~
          _aauuuuuu~
          _aauc*et*~
          _**u***tr~
          _n*u***tr~
          _ggwwwwtdd
          _f**s*~~b~
    slots:
      u: pine-trail
      w: cabin-row
      t: lake-path
      o: hall
      v: radio-hut
      a: archery
      c: cabin-3
      e: [cabin-7, wash-house]
      r: fire-circle
      g: gate
      f: office
      s: [staff-cabin, craft-hut, cabin-7]
      n: nurse
      b: boathouse
      d: dock

  # A path right round a small lake, with the cabins on one shore and the hall on the other.
  - length: standard
    columns: [4, 2, 4, 3, 1-2, 2, 5-6, 3-4]
    rows: [2, 2, 1-2, 3, 1, 3, 3, 1, 4, 2]
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          cuttttv*
          cu~~~tv*
          *u~~~t**
          eu~~~to*
          *ubd~to*
          subd~to*
          *wwwwww*
          **g**ll*
          ffgn*llk
          ________
    slots:
      u: cabin-row
      t: lake-path
      w: green
      c: cabin-3
      e: [cabin-7, staff-cabin]
      s: [wash-house, craft-hut, "*"]
      b: boathouse
      d: dock
      o: hall
      v: radio-hut
      n: nurse
      g: gate
      f: office
      l: lodge
      k: kitchen

  # The full camp along a shore, with a mine that opens out of the lodge’s cellar.
  - length: long
    columns: [4, 2, 4, 2, 2, 3, 1, 2, 2, 3-4]
    rows: [4-5, 2, 2, 2, 1, 3, 2, 1, 4, 2]
    shafts: {1: ladder, 2: ladder}
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          ~~dbb~*rrr
          *ttttttttt
          culllk*w2*
          cull1k*w*a
          *ull*p*w*a
          eu***p*wwa
          *uwwwwww**
          ***gg**ss*
          **nggffss*
          __________
      - name: Underground
        level: -1
        public: false
        grid: |
          .....ooovv
          .....ooo..
          .......m2.
          yyqq1..m..
          yyqq...m..
          ..qq...m..
          ...mmmmm..
          ..........
          ..........
          ..........
    slots:
      t: lake-path
      u: cabin-row
      w: pine-trail
      d: dock
      b: boathouse
      r: fire-circle
      c: cabin-3
      e: [cabin-7, staff-cabin]
      s: [wash-house, craft-hut, staff-cabin]
      l: lodge
      k: kitchen
      p: pantry
      a: archery
      g: gate
      f: office
      n: nurse
      q: cellar
      y: [den, den, .]
      m: adit
      o: workings
      v: powder-store

  # Cabins back to back above a green, and a mine that runs out under the lake.
  - length: long
    columns: [2, 4, 2, 3, 1, 3-4, 2, 4, 3, 2-3]
    rows: [2, 3, 2, 4, 1-2, 3, 2, 3-4]
    shafts: {1: ladder, 2: ladder}
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          _k1lll*rr~
          _kllll*rr~
          _*uuuuttt~
          _fuc*etbd~
          _fu***t~d~
          _gwwwwth~~
          _gwwww2h~~
          _n*s*aaa~~
      - name: Underground
        level: -1
        public: false
        grid: |
          ..1qqq..v.
          ...qqqm.v.
          ...y..mmm.
          ...y..m...
          ......moo.
          ......moo.
          ......2oo.
          ..........
    slots:
      u: cabin-row
      t: lake-path
      w: green
      l: lodge
      k: kitchen
      r: fire-circle
      f: office
      c: cabin-3
      e: [cabin-7, staff-cabin]
      b: boathouse
      d: dock
      g: gate
      n: nurse
      h: [craft-hut, wash-house]
      s: [shed, staff-cabin, wash-house]
      a: archery
      q: cellar
      y: [den, .]
      m: adit
      o: workings
      v: powder-store
