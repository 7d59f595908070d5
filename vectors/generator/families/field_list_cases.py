"""The cases of the senders that sign a list of fields."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

from ..case import Case
from ..common_cases import MISMATCH
from ..directory import shared_cases
from ..directory.recipe import Recipe
from ..directory.shared_cases import changed
from ..directory.signers import Hmac
from .field_lists import (
    PUBLIC_KEY,
    PlainHash,
    fields_of,
    payfast_message,
    php_escape,
    plain_pairs,
    razorpay_message,
)


def field_added(recipe: Recipe) -> Case:
    case = recipe.signed("field-added", "A field was added after signing.")
    added = changed(case, "?", "?extra=1&") if recipe.url else replace(case, body=b"extra=1&" + case.body)
    return added.refused(MISMATCH)


def query_cases(recipe: Recipe, url: str) -> Iterator[Case]:
    non_ascii = replace(recipe, url=url.replace("paid", "Zo%C3%AB%E6%9D%8E"))
    yield non_ascii.signed("non-ascii-value", "Two- and three-byte UTF-8.")
    yield changed(recipe.signed("query-tampered", "One digit was changed."), "=1200", "=9200").refused(
        MISMATCH
    )
    yield changed(recipe.signed("path-not-signed", "Only the query is signed."), "/callback", "/other")
    yield field_added(recipe)


def signature_field_cases(recipe: Recipe) -> Iterator[Case]:
    signature = recipe.encode(recipe.signature(recipe.now, "current"))
    yield changed(recipe.signed("signature-empty", "The signature is empty."), signature, "").refused(
        recipe.malformed
    )
    twice = recipe.signed("repeated-signature", "The signature's field is sent twice.")
    if recipe.url:
        yield replace(twice, url=f"{twice.url}&{str(twice.url).rpartition('&')[2]}").refused(recipe.malformed)


def payfast(recipe: Recipe) -> Iterator[Case]:
    yield field_added(recipe)
    escapes = replace(recipe, body=recipe.body.replace("paid", "a+b%7E*%21"))
    yield escapes.signed("php-escapes", "Values are escaped as PHP does: ~ and * too.")
    spaced = replace(recipe, signer=PlainHash("md5", php_escape, lambda name: f"pass phrase/{name}"))
    yield spaced.signed("passphrase-escaped", "The passphrase is escaped too.")
    moved = recipe.signed("fields-reordered", "The order of the fields is signed.")
    yield changed(moved, "m_payment_id=0001&pf_payment_id=7", "pf_payment_id=7&m_payment_id=0001").refused(
        MISMATCH
    )
    late = recipe.signed("field-after-signature", "A field was added after the signature.")
    yield (
        replace(late, body=late.body + b"&extra=1")
        .refused(MISMATCH)
        .disputed("The SDK stops at the signature.")
    )
    keyless = replace(recipe, message=lambda delivery: payfast_message(delivery).rpartition("&")[0])
    yield keyless.signed("no-passphrase", "Anyone can make a hash with no passphrase.").refused(MISMATCH)


def midtrans(recipe: Recipe) -> Iterator[Case]:
    yield changed(
        recipe.signed("status-not-signed", "transaction_status is not signed."), "settlement", "deny"
    )
    short = recipe.signed("amount-respelled", "The amount is signed as it is written.")
    yield changed(short, "1200.00", "1200").refused(MISMATCH)
    yield changed(recipe.signed("field-missing", "There is no order_id."), "order_id", "order").refused(
        "bad-body"
    )


def payu(recipe: Recipe) -> Iterator[Case]:
    charged = replace(recipe, body=f"additionalCharges=12.00&{recipe.body}")
    yield charged.signed("additional-charges", "additionalCharges goes before the salt.")
    yield changed(
        recipe.signed("empty-fields-absent", "An absent udf counts as empty."), "&udf3=&udf4=&udf5=", ""
    )
    yield changed(recipe.signed("status-tampered", "The status was changed."), "success", "failure").refused(
        MISMATCH
    )
    yield changed(recipe.signed("id-not-signed", "mihpayid is not signed."), "mihpayid=7", "mihpayid=8")


def key_not_hashed(recipe: Recipe) -> Iterator[Case]:
    assert isinstance(recipe.signer, Hmac)
    as_text = replace(recipe, signer=replace(recipe.signer, key=str.encode))
    yield as_text.signed("key-not-hashed", "The secret's text was the key.").refused(MISMATCH)


def braintree(recipe: Recipe) -> Iterator[Case]:
    yield from key_not_hashed(recipe)
    yield changed(
        recipe.signed("body-tampered", "The payload was changed."), "payload=P", "payload=Q"
    ).refused(MISMATCH)
    yield changed(recipe.signed("line-feed-lost", "The payload is tried again with a line feed."), "%0A", "")
    second = recipe.signed("second-entry", "Another key's entry comes first.")
    yield changed(second, "bt_signature=", f"bt_signature=otherkey%7C{'0' * 40}%26")
    alone = recipe.signed("public-key-missing", "An entry has no public key.")
    yield changed(alone, f"{PUBLIC_KEY}%7C", "").refused("bad-body")


def shopify_oauth(recipe: Recipe) -> Iterator[Case]:
    escaped = replace(recipe, url=str(recipe.url).replace("paid", "a%2Fb"))
    yield escaped.signed("value-escaped", "The SDK for Node escapes each value again.")
    spaced = replace(recipe, url=str(recipe.url).replace("paid", "a+b!"))
    yield spaced.signed("space-escaped", "The SDK for Node writes a space as %20, and escapes a !.")
    older = replace(spaced, message=lambda delivery: urlencode(sorted(fields_of(delivery, "hmac"))))
    case = older.signed("space-as-plus", "A space is written as +.")
    yield replace(case, sign=None).disputed("Only older versions of the SDK for Node do so.")
    bare = replace(escaped, message=partial(plain_pairs, signature="hmac", between="&"))
    case = bare.signed("value-not-escaped", "A slash is not escaped.")
    yield replace(case, sign=None).disputed("Only the SDK for Python does so.")


def shopify_app_proxy(recipe: Recipe) -> Iterator[Case]:
    repeated = replace(recipe, url=str(recipe.url).replace("?", "?extra=1&extra=2&"))
    yield repeated.signed("repeated-field", "A field's values are joined by commas.")
    joined = replace(recipe, message=partial(plain_pairs, signature="signature", between="&"))
    yield joined.signed("joined-by-ampersands", "Nothing goes between the pairs.").refused(MISMATCH)


def razorpay_checkout(recipe: Recipe) -> Iterator[Case]:
    swapped = replace(recipe, message=razorpay_message("payment_id", "order_id"))
    yield swapped.signed("ids-swapped", "An order's id goes first.").refused(MISMATCH)
    subscription = replace(
        recipe,
        message=razorpay_message("payment_id", "subscription_id"),
        body=recipe.body.replace("order_id=order", "subscription_id=sub"),
    )
    yield subscription.signed("subscription", "For a subscription, the payment's id goes first.")
    reply = subscription.signed("order-added", "An order's id was added to a subscription's reply.")
    yield replace(reply, body=b"razorpay_order_id=order_other&" + reply.body).refused(MISMATCH)
    order = recipe.signed("subscription-added", "Beside an order's id, a subscription's is not signed.")
    added = changed(order, "razorpay_order_id", "razorpay_subscription_id=sub_other&razorpay_order_id")
    yield added.disputed("Razorpay's SDKs accept it. A stricter verifier may refuse a reply with both.")
    link = {"payment_link_id": "plink_1", "payment_link_reference_id": "7", "payment_link_status": "paid"}
    link["payment_id"] = "pay_1200"
    query = urlencode({f"razorpay_{name}": value for name, value in link.items()})
    url = f"https://example.com/callback?{query}&razorpay_signature=$sig"
    by_link = replace(recipe, message=razorpay_message(*link), body="", url=url, method="GET", given={})
    yield by_link.signed("payment-link", "A payment link signs four fields of the query.")
    body = '{"razorpay_payment_id":"pay_1200","razorpay_order_id":"order_paid","razorpay_signature":"$sig"}'
    as_json = replace(recipe, body=body, given={"content-type": "application/json"})
    yield as_json.signed("fields-as-json", "A page may pass the fields on as JSON.")


OWN_CASES = {
    "payfast": payfast,
    "midtrans": midtrans,
    "payu": payu,
    "braintree": braintree,
    "shopify-oauth": shopify_oauth,
    "shopify-app-proxy": shopify_app_proxy,
    "telegram-login": key_not_hashed,
    "razorpay-checkout": razorpay_checkout,
}


def cases(recipe: Recipe) -> Iterator[Case]:
    yield from shared_cases.cases(recipe)
    yield from signature_field_cases(recipe)
    if recipe.url:
        yield from query_cases(recipe, recipe.url)
    yield from OWN_CASES[recipe.id](recipe)
