cards:
  serum: {looks: "Army issue, in doses ready measured. Each has a cap over the sharp end.", icon: kit}
  tool:
    fork: weakness
    lamp: {looks: "A dark tube in a plastic case, of the kind kept beside a till. The battery is low.", icon: lamp, uses: 3}
    bitter: {looks: "Thin glass, with a little brush in each cap. A trace on one finger would spoil your dinner.", icon: bottle, uses: 3}
    pads: {looks: "A Heavy case with a handle, one big button, and two sticky pads on long leads.", icon: machine, uses: 3}
