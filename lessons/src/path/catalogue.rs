//! Every unit, in the usual order, which is also the order of difficulty.

use super::Unit;
use crate::bundled::Bundled;

/// Each run of units ends with a mix of them, which has a number.
macro_rules! units {
    ($([$($id:literal)*] $mix:literal)*) => {
        [$(
            $(Unit::new($id, crate::bundled!(include_str, concat!("content/path/", $id, ".txt"))),)*
            Unit::new(
                concat!("mix-", $mix),
                Bundled::new("mix", Some(concat!("# Mix ", $mix, "\n", include_str!("../../content/path/mix.txt")))),
            ),
        )*]
    };
}

/// Attempts hold these ids, so an id never changes.
pub(super) static UNITS: [Unit; 170] = units! {
    ["satpin" "mdgo" "o-c-k" "ckeu"] 1
    ["rhb" "fljv" "j-v-w" "wxyz"] 2
    ["ff-ll-ss-zz" "ck" "sh-ch" "th-qu"] 3
    ["ng-nk" "blends-start" "blends-end" "ai-ay"] 4
    ["ee-ea" "igh-ie-y" "oa-ow" "oo"] 5
    ["ar-or" "er-ir-ur" "blends-three" "ou-ow" "oi-oy"] 6
    ["split-a-i" "split-o-u" "these-field" "ew-ue" "few-rescue"] 7
    ["aw-au-ore" "air-are-ear" "ear-eer" "tch-ve"] 8
    ["se-ze" "wh-ph" "k-or-c" "ea-head" "plurals"] 9
    ["ing-ed" "er-est" "two-beats" "y-ey"] 10
    ["prefix-un" "compound-words" "long-vowels" "long-o-u" "weak-vowels"] 11
    ["weak-a-o" "soft-c-g" "soft-g" "kn-wr-mb" "le-el-al"] 12
    ["al-il" "doubling" "drop-e" "y-to-i" "y-ies"] 13
    ["ending-y" "odd-vowels" "all-and-talk" "o-mother" "oor-our"] 14
    ["apostrophes" "possessives" "homophones-1" "homophones-more" "ful-less-ness"] 15
    ["ness-ment" "un-dis-mis" "ly" "tion-sion" "sion-treasure"] 16
    ["ture-sure" "mis-re" "y-gym" "ou-young"] 17
    ["longer-doubling" "ly-ily" "ically" "ch-sc-que"] 18
    ["sc-gue-que" "ei-eigh-ey" "sub-super" "inter-anti-auto"] 19
    ["ation" "plural-possessives" "ves-oes" "er-or-ist"] 20
    ["homophones-3" "pre-over-under" "ear-early" "ship-hood-dom" "play-help-act"] 21
    ["in-im-il-ir" "il-ir" "ous" "ious-eous" "ssion-cian"] 22
    ["shun-by-root" "homophones-2" "mb-st" "uni-bi-tri" "port-form-press"] 23
    ["graph-phone-tele" "ive-ic-al" "ary-ery-ory" "ise-ify-ate" "de-ex-en" "gu-age"] 24
    ["cious-tious" "cial-tial" "ant-ent" "ance-ence"] 25
    ["ancy-ency" "able-ible" "ably-ibly" "keep-the-e"] 26
    ["fer" "hyphens" "ie-ei" "sign-spect-struct"] 27
    ["dict-ject-rupt" "homophones-5" "com-con-trans" "ity"] 28
    ["ough-silent" "gh-f" "silent-letters" "ce-or-se"] 29
    ["homophones-6" "scribe-vis" "duct-tract-mit" "cycle-meter-therm"] 30
    ["ology-bio-geo" "doubled-prefixes" "ial-ual-ism" "semi-multi-mono" "cede-ceive-fin"] 31
};

/// The course of attempts that name none. Its units come in the same order here, with others between them.
pub(super) const UNNAMED_COURSE: &str = "\
    satpin mdgo ckeu rhb fljv wxyz ff-ll-ss-zz ck sh-ch th-qu ng-nk blends-start blends-end ai-ay ee-ea \
    igh-ie-y oa-ow oo ar-or er-ir-ur ou-ow oi-oy split-a-i split-o-u ew-ue aw-au-ore air-are-ear tch-ve \
    wh-ph plurals ing-ed y-ey long-vowels weak-vowels soft-c-g kn-wr-mb le-el-al doubling drop-e y-to-i \
    odd-vowels apostrophes homophones-1 ful-less-ness un-dis-mis ly tion-sion ture-sure ch-sc-que \
    ei-eigh-ey in-im-il-ir ous ssion-cian homophones-2 cious-tious cial-tial ant-ent able-ible ie-ei \
    ough-silent";
