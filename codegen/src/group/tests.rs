use super::*;

fn group(text: &str) -> Result<CGroup, Error> {
    Spec::parse(text).and_then(|spec| CGroup::from_spec(&spec)).map_err(|error| error.within(text))
}

#[test]
fn the_three_forms_number_flags_alike() {
    let tetrahedron = group("schlafli = [3, 3]").unwrap();
    assert_eq!(tetrahedron.flags(), 24);
    let permutations = group("generators = ['(1,2)', '(2,3)', '(3,4)']").unwrap();
    assert_eq!(permutations.flags, tetrahedron.flags);
    let list = "schlafli = [3, 3]\n[facets]\nD = [1,2,3]\nC = [1,2,4]\nB = [1,3,4]\nA = [2,3,4]";
    assert_eq!(group(list).unwrap().flags, tetrahedron.flags);
    let list = "schlafli = [3,3,3]\n[facets]\nD = [1,2,3,5]\nC = [1,2,4,5]\nB = [1,3,4,5]\nA = [2,3,4,5]\nE=[1,2,3,4]";
    assert_eq!(group(list).unwrap().flags(), 120);
    let cell = group("schlafli = [5,3,5]\nrelations = ['(r0 r1 r2)^5', '(r1*r2*r3)^5']").unwrap();
    assert_eq!((cell.flags(), cell.orientable()), (3420, false));
}
