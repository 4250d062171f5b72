plans:
  # One trail round a stand of trees, between the road and the lake.
  - length: short
    columns: [3-4, 2, 1, 4, 4, 1-3, 2, 5-6]
    rows: [1-3, 4, 2, 3-4, 2, 2, 1, 4, 2]
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          .~~d~~..
          ~~~db~zv
          ittttttt
          ct**e*t*
          *t****to
          xtttttto
          .**g***o
          .nngf*x.
          ________
    slots:
      d: dock
      b: boathouse
      z: ["~", "*"]
      v: [radio-hut, craft-hut]
      i: ["~", "*"]
      t: [pine-trail, lake-path]
      c: cabin-3
      e: [radio-hut, craft-hut]
      o: hall
      x: [., "*"]
      g: gate
      n: nurse
      f: office

  # Huts round a green, with the lake down one side.
  - length: short
    columns: [2, 4, 1-2, 3-4, 1, 3-4, 3-4, 4, 1-3]
    rows: [5-6, 1-2, 4, 3, 4, 3-4]
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          _..ooo*i.
          _x***j*~~
          _n*c*jv~~
          _ggjjjjdd
          _f**jj*b~
          _..x*ez~.
    slots:
      o: hall
      i: ["~", "*"]
      x: [., "*"]
      j: green
      n: nurse
      c: cabin-3
      v: [radio-hut, cabin-7]
      g: gate
      d: dock
      f: office
      b: boathouse
      e: [radio-hut, cabin-7]
      z: ["~", "*"]

  # An island at the end of a causeway.
  - length: short
    columns: [1-3, 4, 4, 1-2, 4, 2-4]
    rows: [1-2, 4, 1-2, 3, 4, 2-3, 4, 2]
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          .~~~~.
          ~vjoo~
          ~*joo~
          ~cjjdd
          ~ijjb~
          ~~t~~z
          xngff.
          ______
    slots:
      v: [radio-hut, cabin-3]
      j: green
      o: hall
      c: [radio-hut, cabin-3]
      d: [dock, dock, "~"]
      i: ["~", "*"]
      b: boathouse
      t: lake-path
      z: ["~", .]
      x: [., "*"]
      n: nurse
      g: gate
      f: office

  # A trail that crosses a creek and ends at the mine.
  - length: short
    columns: [2, 4, 1-3, 4, 2-3, 2, 3-4, 2, 1-3]
    rows: [1-3, 4, 2, 2, 4, 1-3]
    shafts: {1: ladder}
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          _..~~i...
          _n*b~*c*.
          _gttttt1*
          _g**~~t**
          _f*x~~e*.
          _...~~~~.
      - name: Underground
        level: -1
        public: false
        grid: |
          .........
          ...v.....
          ...mmmm1.
          .....m...
          ...oom...
          ...oo....
    slots:
      i: ["~", "*"]
      n: nurse
      b: boathouse
      c: cabin-3
      g: gate
      t: [pine-trail, lake-path]
      f: office
      x: [., "*"]
      e: [cabin-7, wash-house, staff-cabin, shed]
      v: powder-store
      m: adit
      o: workings

  # A ring of trails with the lodge inside it, and cabins along the outside.
  - length: standard
    columns: [4, 2, 3, 4-5, 4, 1-2, 2, 5-6]
    rows: [1, 4, 2, 4, 1, 3, 2, 1, 4, 2]
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          .~~~~~..
          ~~db~izv
          ittttttt
          cullk*to
          *ull**to
          eu****t*
          xuwwwwwa
          .**g***a
          .xngf*xa
          ________
    slots:
      d: dock
      b: boathouse
      i: ["~", "*"]
      z: ["~", "*"]
      v: [radio-hut, cabin-7]
      t: lake-path
      c: cabin-3
      u: cabin-row
      l: lodge
      k: kitchen
      o: [hall, fire-circle]
      e: [radio-hut, cabin-7]
      x: [., "*"]
      w: pine-trail
      a: [hall, fire-circle]
      g: gate
      n: nurse
      f: office

  # A camp on a point, with the lake round the end of it.
  - length: standard
    columns: [2, 4, 1-2, 2, 3-4, 1, 3, 2, 5, 1-3]
    rows: [5, 2, 4, 1-2, 3, 4, 4]
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          _..xooo*v.
          _aawwwwww~
          _aawc*et*~
          _x*w***tr~
          _n*w***tr~
          _gguuuutdd
          _f**si~~b.
    slots:
      x: [., "*"]
      o: hall
      v: [radio-hut, craft-hut]
      a: [archery, archery, "*"]
      w: pine-trail
      c: cabin-3
      e: [radio-hut, craft-hut]
      t: lake-path
      r: fire-circle
      n: nurse
      g: gate
      u: cabin-row
      d: dock
      f: office
      s: [cabin-7, wash-house, staff-cabin]
      i: ["~", "*"]
      b: boathouse

  # A path right round a small lake, with the cabins on one shore and the hall on the other.
  - length: standard
    columns: [4, 2, 4, 3, 1-3, 2, 5-6, 3-4]
    rows: [2, 2, 1-2, 3, 1, 3, 3, 1, 4, 2]
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          cuttttv.
          cui~~tv.
          *u~~~t*.
          eu~~~tox
          *ubd~to*
          subdzto*
          xjjjjjj*
          .*g**ll*
          ffgn*llk
          ________
    slots:
      c: cabin-3
      u: cabin-row
      t: lake-path
      v: [radio-hut, staff-cabin]
      i: ["~", "*"]
      e: [radio-hut, staff-cabin]
      o: hall
      x: [., "*"]
      b: boathouse
      d: dock
      s: [wash-house, craft-hut, cabin-7, "*"]
      z: ["~", "*"]
      j: green
      g: gate
      l: lodge
      f: office
      n: nurse
      k: kitchen

  # A horseshoe round a bay, with a building at the end of each arm.
  - length: standard
    columns: [4, 2, 4, 4, 2-4, 2, 5-6]
    rows: [1-2, 4, 1, 3, 1, 3, 2, 1, 4, 2]
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          ..~~~~.
          vu~~~to
          *u~~ito
          cu~d~t*
          *ubd~ts
          eubd~tr
          *wwwwwr
          x**g***
          .xngff.
          _______
    slots:
      v: [radio-hut, cabin-7]
      u: cabin-row
      t: lake-path
      o: [hall, fire-circle]
      i: ["~", "*"]
      c: cabin-3
      d: dock
      b: boathouse
      s: [+r, "*"]
      e: [radio-hut, cabin-7]
      r: [hall, fire-circle]
      w: pine-trail
      x: [., "*"]
      g: gate
      n: nurse
      f: office

  # A creek runs through the camp, and two footbridges cross it.
  - length: standard
    columns: [2, 4, 2, 4, 2-3, 4, 2, 5-6]
    rows: [1-3, 4, 2, 4, 1, 3, 2, 2-3]
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          _..~~~~.
          _.ib~d~~
          _xtttttz
          _nul~cwo
          _gul~*wo
          _gul~ew*
          _fuuuuwv
          _f*.~~xv
    slots:
      i: ["~", "*"]
      b: boathouse
      d: dock
      x: [., "*"]
      t: lake-path
      z: ["~", "*"]
      n: nurse
      u: cabin-row
      l: lodge
      c: cabin-3
      w: pine-trail
      o: hall
      g: gate
      e: [radio-hut, staff-cabin]
      f: office
      v: [radio-hut, staff-cabin]

  # A green behind a cove, with a mine under it.
  - length: standard
    columns: [1-3, 4, 2, 2, 4, 1, 4, 2, 1-2]
    rows: [1-3, 4, 2, 3-4, 1, 2, 2, 4, 2]
    shafts: {1: ladder, 2: ladder}
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          ~~~~~i...
          ~~bbd~ex.
          ~zttttt2*
          ~cjjjjll*
          x**jjjll*
          .sjjj*k1*
          .s**j*k*.
          .xnngff..
          _________
      - name: Underground
        level: -1
        public: false
        grid: |
          .........
          ......v..
          ..mmmmm2.
          .oom.....
          .oom.....
          .oommqq1.
          .....qq..
          .........
          .........
    slots:
      i: ["~", "*"]
      b: boathouse
      d: [dock, dock, "~"]
      e: [cabin-7, craft-hut, shed]
      x: [., "*"]
      z: ["~", "*"]
      t: lake-path
      c: cabin-3
      j: green
      l: lodge
      s: [wash-house, staff-cabin, "*"]
      k: kitchen
      n: nurse
      g: gate
      f: office
      v: powder-store
      m: adit
      o: workings
      q: cellar

  # A shore that runs from corner to corner, with the path stepping down beside it.
  - length: standard
    columns: [4, 2, 4, 2, 3-4, 2-3, 5-6, 1-3]
    rows: [4, 2, 4, 2, 4, 2, 4, 2]
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          vtb~~...
          *ttt~~~.
          cu*td~~~
          *u*ttt~~
          eull*wo~
          xwwwwwo~
          nggff*z.
          ______..
    slots:
      v: [radio-hut, cabin-7]
      t: lake-path
      b: boathouse
      c: cabin-3
      u: cabin-row
      d: dock
      e: [radio-hut, cabin-7]
      l: [lodge, lodge, fire-circle, archery]
      w: pine-trail
      o: hall
      x: [., "*"]
      n: nurse
      g: gate
      f: office
      z: ["~", "*"]

  # The full camp along a shore, with a mine that opens out of the lodge’s cellar.
  - length: long
    columns: [4, 2, 4, 2, 2, 3, 1-2, 2, 2, 3-5]
    rows: [1, 4, 2, 2, 2, 1, 3, 2, 1, 4, 2]
    shafts: {1: ladder, 2: ladder}
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          .~~~~~~~..
          ~~dbb~irrr
          zttttttttt
          culllk*w2*
          cull1k*w*a
          *ull*p*w*a
          eu***p*wwa
          xuwwwwww**
          .**gg**ssx
          ..nggffss.
          __________
      - name: Underground
        level: -1
        public: false
        grid: |
          ..........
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
      d: dock
      b: boathouse
      i: ["~", "*"]
      r: fire-circle
      z: ["~", "*"]
      t: lake-path
      c: cabin-3
      u: cabin-row
      l: lodge
      k: kitchen
      w: pine-trail
      a: archery
      p: pantry
      e: [cabin-7, staff-cabin]
      x: [., "*"]
      g: gate
      s: [wash-house, craft-hut, staff-cabin, shed]
      n: nurse
      f: office
      o: workings
      v: powder-store
      m: adit
      y: [den, den, .]
      q: cellar

  # Cabins back to back above a green, and a mine that runs out under the lake.
  - length: long
    columns: [2, 4, 2, 3, 1, 3-4, 2, 4, 3, 1-3]
    rows: [2, 3, 2, 4, 1-3, 3, 2, 3-4]
    shafts: {1: ladder, 2: ladder}
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          _k1lll*rr.
          _kllll*rr~
          _*uuuuttt~
          _fuc*etbd~
          _fu***t~d~
          _gjjjjthi~
          _gjjjj2h~~
          _n*s*aaa~.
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
      k: kitchen
      l: lodge
      r: fire-circle
      u: cabin-row
      t: lake-path
      f: office
      c: cabin-3
      e: [cabin-7, staff-cabin]
      b: boathouse
      d: dock
      g: gate
      j: green
      h: [craft-hut, wash-house]
      i: ["~", "*"]
      n: nurse
      s: [shed, staff-cabin, wash-house]
      a: archery
      q: cellar
      v: powder-store
      m: adit
      y: [den, den, .]
      o: workings

  # A camp on both sides of the narrows, joined by a causeway and by the mine beneath it.
  - length: long
    columns: [2, 4, 3, 2, 2, 3, 1-3, 3, 2, 4]
    rows: [1-2, 4, 2, 2, 2, 4, 4, 2, 2]
    shafts: {1: ladder, 2: ladder}
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          _...~~~~..
          _klll~~rrx
          _pj*1~~cua
          _pj*i~~cua
          _*jtttttua
          _fjbbd~eu*
          _gj*z~~*us
          _njhh~~*2x
          _n*hh~~~..
      - name: Underground
        level: -1
        public: false
        grid: |
          ..........
          .yqqq.....
          ...m1.....
          ...m......
          ...mmmmmm.
          .....ooomv
          .....ooom.
          ........2.
          ..........
    slots:
      k: kitchen
      l: lodge
      r: fire-circle
      x: [., "*"]
      p: [pantry, pantry, "*"]
      j: green
      c: cabin-3
      u: cabin-row
      a: archery
      i: ["~", "*"]
      t: lake-path
      f: office
      b: boathouse
      d: dock
      e: [cabin-7, wash-house]
      g: gate
      z: ["~", "*"]
      s: [wash-house, staff-cabin, cabin-7]
      n: nurse
      h: [shed, craft-hut, staff-cabin]
      y: [den, den, .]
      q: cellar
      m: adit
      o: workings
      v: powder-store

  # A wide green in a ring of trails, where the trouble is above ground and the mine is a back way.
  - length: long
    columns: [5-6, 2, 3-4, 1, 3, 2, 2, 4, 3]
    rows: [4, 2, 3, 4-5, 2, 2, 4, 2]
    shafts: {1: ladder, 2: ladder}
    floors:
      - name: The camp
        level: 0
        public: true
        grid: |
          .xc*err~.
          ouuuuut~~
          owh*jjtd~
          awjjjjtb~
          swjjjllli
          s2**g1ll*
          ..nngffkp
          _________
      - name: Underground
        level: -1
        public: false
        grid: |
          .........
          .........
          ..v......
          .mmm.qqy.
          .m.mmqq..
          .2...1...
          .........
          .........
    slots:
      x: [., "*"]
      c: cabin-3
      e: [cabin-7, staff-cabin]
      r: fire-circle
      o: [hall, archery]
      u: cabin-row
      t: lake-path
      w: pine-trail
      h: [craft-hut, shed]
      j: green
      d: dock
      a: [hall, archery]
      b: boathouse
      s: [wash-house, staff-cabin, craft-hut]
      l: lodge
      i: ["~", "*"]
      g: gate
      n: nurse
      f: office
      k: kitchen
      p: [pantry, .]
      v: powder-store
      m: adit
      q: cellar
      y: [den, den, .]
