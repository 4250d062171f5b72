# For a night whose plot has run out of titles of its own.
tables:
  title:
    rows:
      - "{Nobody|No One} {Leaves|Is Coming|Answers|Sleeps}"
      - "{The Small|After|Visiting|Unsocial} Hours"
      - "Until {Morning|Further Notice|It Is Light|Someone Comes}"
      - "{Leave|Keep} the {Light On|Door Shut|Engine Running}"
      - "The {Long|Wrong|Only|Last} Way {Out|Round|Down}"
      - "{Count|Lock|Try} the Doors"
      - "What Was Left {Inside|Behind|Running}"
      - "{Do Not|Never} {Knock|Go Back|Call Out|Wait Up}"
      - "A {Quiet|Bad|Very Long} Night"
      - "{Back|Home|Gone} by {Midnight|Morning|Six}"
      - "Someone Is Still {Here|Awake|Downstairs}"
      - "{Mind|Watch} Your Step"
